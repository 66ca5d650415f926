/// The targets of XcodeGen's `project.yml`, and of the files that it includes.
struct XcodeGenProject {
  /// A mapping, with the file that its paths start from.
  private typealias Part = (node: Node, file: String)

  private let files: ProjectFiles
  private var documents: [Part] = []

  init(at path: String, of files: ProjectFiles) {
    self.files = files
    var pending = [path]
    var seen: Set<String> = []
    while let next = pending.popLast() {
      guard seen.insert(next).inserted,
        let root = files.read(next, with: { try Document.read($0, in: $1) })
      else {
        continue
      }
      documents.append((root, next))
      pending += Self.items(root["include"]).compactMap { $0.text ?? $0["path"]?.text }.reversed()
        .map { Target.path($0, from: FilePath.parent(next)) }
    }
  }

  /// Those of the project as a whole.
  var settings: BuildSettings {
    var settings = BuildSettings()
    for document in documents {
      add(document, to: &settings)
      let version = document.node["options"]?["deploymentTarget"]?["iOS"]
      settings.add(
        "IPHONEOS_DEPLOYMENT_TARGET", version?.text, at: FileLocation(file: document.file))
      settings.add(
        "PROJECT_NAME", document.node["name"]?.text, at: FileLocation(file: document.file))
    }
    return settings
  }

  var targets: [Target] {
    let inherited = settings
    let names = documents.flatMap { $0.node["targets"]?.members ?? [] }.map(\.key).distinct
    return names.map { name in
      var parts = self.parts(named: name, under: "targets")
      var next = 0
      while next < parts.count, parts.count < 64 {
        parts += Self.items(parts[next].node["templates"]).compactMap(\.text).flatMap {
          self.parts(named: $0, under: "targetTemplates")
        }
        next += 1
      }
      var target = target(named: name, from: parts)
      target.settings.add(inherited)
      return target
    }
  }

  private func parts(named name: String, under key: String) -> [Part] {
    documents.compactMap { document in document.node[key]?[name].map { ($0, document.file) } }
  }

  private func target(named name: String, from parts: [Part]) -> Target {
    let type = parts.lazy.compactMap { $0.node["type"]?.text }.first ?? ""
    var target = Target(name: name, kind: Target.kind(of: type), manifest: parts[0].file)
    let platforms = parts.flatMap {
      Self.items($0.node["supportedDestinations"]) + Self.items($0.node["platform"])
    }
    target.isForIOS = platforms.contains { $0.text == "iOS" }
    target.products = [name + "_iOS"]
    for (node, file) in parts {
      let folder = FilePath.parent(file)
      let place = FileLocation(file: file)
      for source in Self.items(node["sources"]) where Self.isForIOS(source) {
        guard let written = source.text ?? source["path"]?.text else { continue }
        let path = Target.path(
          written.replacing("${target_name}", with: name).replacing("${platform}", with: "iOS"),
          from: folder)
        func paths(_ key: String) -> [String] {
          Self.items(source[key]).compactMap(\.text).map { Target.path($0, from: path) }
        }
        let included = paths("includes")
        target.rules += (included.isEmpty ? [path] : included).map {
          Target.FileRule(path: $0, exclusions: paths("excludes"))
        }
      }
      for dependency in Self.items(node["dependencies"]).filter(Self.isForIOS) {
        let names =
          Self.items(dependency["products"])
          + ["target", "product", "package"].compactMap { dependency[$0] }
        target.dependencies += names.compactMap(\.text).map(FilePath.name)
      }
      target.settings.add(node["info"]?["properties"], prefix: BuildSettings.infoPrefix, in: file)
      add((node, file), to: &target.settings)
      target.settings.add(
        "IPHONEOS_DEPLOYMENT_TARGET",
        (node["deploymentTarget"]?["iOS"] ?? node["deploymentTarget"])?.text, at: place)
      target.infoList =
        target.infoList ?? node["info"]?["path"]?.text.map { Target.path($0, from: folder) }
    }
    target.settings.add("TARGET_NAME", name, at: FileLocation(file: target.manifest))
    return target
  }

  private func add(_ part: Part, to settings: inout BuildSettings) {
    func release(_ mapping: Node?) -> Node? {
      mapping?.members?.first { $0.key.lowercased().contains("release") }?.value
    }
    let own = part.node["settings"]
    let groups = Self.items(own?["groups"]).compactMap(\.text).flatMap {
      parts(named: $0, under: "settingGroups")
    }
    for (node, file) in [(own ?? .null, part.file)] + groups {
      for mapping in [release(node["configs"]), node["base"], node] {
        settings.add(mapping, in: file)
      }
    }
    if let file = release(part.node["configFiles"])?.text {
      settings.add(configuration: Target.path(file, from: FilePath.parent(part.file)), of: files)
    }
  }

  /// One item alone counts as a list of one.
  private static func items(_ node: Node?) -> [Node] { node.map { $0.items ?? [$0] } ?? [] }

  private static func isForIOS(_ item: Node) -> Bool {
    let filters = items(item["destinationFilters"]) + items(item["platforms"])
    return item["platformFilter"]?.text != "macOS"
      && (filters.isEmpty || filters.contains { $0.text == "iOS" })
  }
}
