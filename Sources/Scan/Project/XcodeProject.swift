/// The parts of a `project.pbxproj` that describe its iOS app.
struct XcodeProject {
  let appTargetName: String?
  /// Those of the app's target, then those of the project.
  let appSettings: [Node.Member]

  init(_ root: Node) {
    let members = root["objects"]?.members ?? []
    let objects = Dictionary(members.map { ($0.key, $0.value) }) { _, later in later }
    func object(_ reference: Node?) -> Node? { reference?.text.flatMap { objects[$0] } }
    func settings(of owner: Node?) -> [Node.Member] {
      let configurations = object(owner?["buildConfigurationList"])?["buildConfigurations"]?.items
      let all = (configurations ?? []).compactMap(object)
      return (all.filter { $0["name"]?.text == "Release" } + all).flatMap {
        $0["buildSettings"]?.members ?? []
      }
    }
    let project = object(root["rootObject"])
    let apps = (project?["targets"]?.items ?? []).compactMap(object).filter { target in
      let kit = settings(of: target).first { $0.key == "SDKROOT" }?.value.text
      return target["productType"]?.text == "com.apple.product-type.application"
        && [nil, "auto", "iphoneos"].contains(kit)
    }
    appTargetName = apps.first?["name"]?.text
    appSettings = settings(of: apps.first) + settings(of: project)
  }
}
