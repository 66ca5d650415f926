/// The targets of a `project.pbxproj`.
struct XcodeProject {
  private let path: String
  private let files: ProjectFiles
  private let objects: [String: Node]
  private let project: Node?
  /// The path of each file and group, by its identifier.
  private var paths: [String: String] = [:]

  init(_ root: Node, at path: String, of files: ProjectFiles) {
    self.path = path
    self.files = files
    let objects = Dictionary((root["objects"]?.members ?? []).map { ($0.key, $0.value) }) { $1 }
    self.objects = objects
    project = root["rootObject"]?.text.flatMap { objects[$0] }
    let folder = Target.path(
      project?["projectDirPath"]?.text ?? "", from: Target.path("../..", from: path))
    var pending = (project?["mainGroup"]?.text).map { [($0, folder)] } ?? []
    while let (identifier, parent) = pending.popLast() {
      guard let object = objects[identifier], paths[identifier] == nil else { continue }
      let tree = object["sourceTree"]?.text ?? "<group>"
      guard tree == "<group>" || tree == "SOURCE_ROOT" else { continue }
      let own = Target.path(object["path"]?.text ?? "", from: tree == "<group>" ? parent : folder)
      paths[identifier] = own
      pending += (object["children"]?.items ?? []).compactMap(\.text).map { ($0, own) }
    }
  }

  var targets: [Target] {
    let inherited = settings(of: project)
    let identifiers = (project?["targets"]?.items ?? []).compactMap(\.text)
    var targets = identifiers.map {
      target(objects[$0] ?? .null, identifier: $0, inheriting: inherited)
    }
    // A buildable folder's exceptions add files to the targets that do not have the folder.
    for (folder, group) in objects where group["exceptions"] != nil {
      for exception in list("exceptions", of: group) {
        guard let number = identifiers.firstIndex(of: exception["target"]?.text ?? ""),
          let base = paths[folder],
          objects[identifiers[number]]?["fileSystemSynchronizedGroups"]?.items?.contains(where: {
            $0.text == folder
          }) != true
        else { continue }
        targets[number].rules += Self.members(of: exception, in: base).map {
          Target.FileRule(path: $0)
        }
      }
    }
    return targets
  }

  private func list(_ key: String, of owner: Node?) -> [Node] {
    (owner?[key]?.items ?? []).compactMap { $0.text.flatMap { objects[$0] } }
  }

  private func target(_ object: Node, identifier: String, inheriting inherited: BuildSettings)
    -> Target
  {
    var target = Target(
      name: object["name"]?.text ?? "", kind: Target.kind(of: object["productType"]?.text ?? ""),
      manifest: path)
    target.settings = settings(of: object)
    target.settings.add(inherited)
    target.settings.add("TARGET_NAME", target.name, at: FileLocation(file: path))
    target.settings.add(
      "PROJECT_NAME", FilePath.stem(FilePath.parent(path)), at: FileLocation(file: path))
    let platforms = target.settings["SUPPORTED_PLATFORMS"] ?? target.settings["SDKROOT"] ?? "auto"
    target.isForIOS = platforms == "auto" || platforms.contains("iphoneos")
    target.products =
      (object["productReference"]?.text.flatMap { objects[$0]?["path"]?.text }).map {
        [FilePath.stem($0)]
      } ?? []
    target.dependencies = list("dependencies", of: object).filter(Self.isForIOS).compactMap {
      $0["target"]?.text.flatMap { objects[$0]?["name"]?.text } ?? $0["name"]?.text
    }
    target.dependencies += list("packageProductDependencies", of: object).compactMap {
      $0["productName"]?.text
    }
    for file in list("buildPhases", of: object).flatMap({ list("files", of: $0) })
    where Self.isForIOS(file) {
      target.dependencies +=
        file["productRef"]?.text.flatMap { objects[$0]?["productName"]?.text }.map { [$0] } ?? []
      guard let reference = file["fileRef"]?.text else { continue }
      if let name = objects[reference]?["path"]?.text,
        ["framework", "a", "appex", "bundle"].contains(FilePath.suffix(name))
      {
        target.dependencies.append(FilePath.stem(name))
      }
      // A localised file is a group, with a child for each language.
      let members = objects[reference]?["children"]?.items?.compactMap(\.text) ?? [reference]
      target.rules += members.compactMap { paths[$0] }.map { Target.FileRule(path: $0) }
    }
    for folder in (object["fileSystemSynchronizedGroups"]?.items ?? []).compactMap(\.text) {
      guard let base = paths[folder] else { continue }
      let exceptions = list("exceptions", of: objects[folder]).filter {
        $0["target"]?.text == identifier
      }
      let otherPlatforms = exceptions.flatMap { $0["platformFiltersByRelativePath"]?.members ?? [] }
        .filter { $0.value.items?.contains { $0.text == "ios" } == false }.map {
          Target.path($0.key, from: base)
        }
      target.rules.append(
        Target.FileRule(
          path: base,
          exclusions: exceptions.flatMap { Self.members(of: $0, in: base) } + otherPlatforms))
    }
    return target
  }

  /// Those of its release build.
  private func settings(of owner: Node?) -> BuildSettings {
    let all = list(
      "buildConfigurations", of: owner?["buildConfigurationList"]?.text.flatMap { objects[$0] })
    var settings = BuildSettings()
    for configuration in all.filter({ $0["name"]?.text == "Release" }) + all {
      settings.add(configuration["buildSettings"], in: path)
      let anchor = configuration["baseConfigurationReferenceAnchor"]?.text.flatMap { paths[$0] }
      let base = anchor.map {
        Target.path(configuration["baseConfigurationReferenceRelativePath"]?.text ?? "", from: $0)
      }
      if let file = base ?? configuration["baseConfigurationReference"]?.text.flatMap({ paths[$0] })
      {
        settings.add(configuration: file, of: files)
      }
    }
    return settings
  }

  /// Xcode writes a localised file as `/Localized/Folder/Name.strings`, which stands for every language.
  private static func members(of exception: Node, in folder: String) -> [String] {
    (exception["membershipExceptions"]?.items ?? []).compactMap(\.text).map { written in
      let prefix = ["/Localized/", "/Localized: "].first(where: written.hasPrefix)
      guard let prefix else { return Target.path(written, from: folder) }
      let path = Target.path(String(written.dropFirst(prefix.count)), from: folder)
      return Target.path("../*.lproj/" + FilePath.name(path), from: path)
    }
  }

  private static func isForIOS(_ item: Node) -> Bool {
    (item["platformFilters"]?.items ?? item["platformFilter"].map { [$0] })?.contains {
      $0.text == "ios"
    } ?? true
  }
}
