/// The targets of a `Package.swift`, or of Tuist's `Project.swift`. The interpreter works the manifest
/// out, so constants and helpers count, and nothing is run.
final class SwiftManifest: Guide {
  let platform = Platform()
  private let path: String
  private var folder: String { Target.path("..", from: path) }

  private init(path: String) {
    self.path = path
  }

  /// `nil` if the manifest is more than can be worked out. `units` are its own, and then its helpers.
  static func targets(of units: [Index.Unit], at path: String) -> [Target]? {
    let manifest = SwiftManifest(path: path)
    let interpreter = Interpreter(index: Index(units), library: .standard, guide: manifest)
    return withExtendedLifetime((manifest, interpreter)) {
      for declaration in units[0].declarations.reversed()
      where declaration.owner.isEmpty && declaration.isStored {
        let scope = interpreter.makeScope(in: declaration, receiver: nil)
        guard let term = try? StoredState(declaration, of: .none, in: scope).value().term?.chain[0],
          let arguments = term.arguments
        else { continue }
        if term.madeType == "Package" { return manifest.packageTargets(arguments) }
        if term.madeType == "Project" { return manifest.projectTargets(arguments) }
      }
      return nil
    }
  }

  private func packageTargets(_ package: [Argument]) -> [Target]? {
    guard let terms = Self.terms(package["targets"]),
      let products = Self.terms(package["products"] ?? .array([]))
    else { return nil }
    let name = package["name"]?.string ?? ""
    return terms.compactMap { term in
      guard let arguments = term.arguments, let own = arguments["name"]?.string else { return nil }
      let holders = products.filter { Self.strings($0.arguments?["targets"]).contains(own) }
      let isApp = holders.contains { $0.name == "iOSApplication" }
      var target = Target(
        name: own, kind: isApp ? .app : term.name == "target" ? .library : .other, manifest: path)
      target.products =
        holders.compactMap { $0.arguments?["name"]?.string }
        + (holders.isEmpty ? [] : [name, FilePath.name(folder)])
      target.dependencies =
        dependencies(arguments["dependencies"])
        ?? terms.compactMap { $0.arguments?["name"]?.string }
      let written =
        arguments["path"]?.string.map { [$0] } ?? ["Sources/", "Source/", "src/"].map { $0 + own }
        + (terms.count { $0.name == "target" } == 1 ? ["Sources"] : [])
      target.rules = written.map { written in
        let base = Target.path(written, from: folder)
        return Target.FileRule(
          path: base,
          exclusions: Self.strings(arguments["exclude"]).map { Target.path($0, from: base) } + [
            path
          ])
      }
      return target
    }
  }

  private func projectTargets(_ project: [Argument]) -> [Target]? {
    var targets: [Target] = []
    for term in Self.terms(project["targets"]) ?? [] {
      guard let arguments = term.arguments, let name = arguments["name"]?.string,
        let product = arguments["product"]?.constantName,
        let dependencies = dependencies(arguments["dependencies"])
      else { return nil }
      var target = Target(
        name: name, kind: Target.kind(of: product), manifest: path, dependencies: dependencies)
      let destinations = Self.list(arguments["destinations"] ?? arguments["platform"]).compactMap(
        \.constantName)
      target.isForIOS =
        destinations.isEmpty || destinations.contains { ["iOS", "iPhone", "iPad"].contains($0) }
      for value in ["sources", "resources", "buildableFolders"].flatMap({ Self.list(arguments[$0]) }
      ) {
        guard let rule = rule(value) else { return nil }
        target.rules.append(rule)
      }
      let place = FileLocation(file: path)
      let info = arguments["infoPlist"]
      target.infoList = (info?.string ?? info?.term?.arguments?["path"]?.string).map {
        Target.path($0, from: folder)
      }
      add(
        info?.term?.arguments?.first?.value, prefix: BuildSettings.infoPrefix, to: &target.settings)
      for owner in [arguments, project] {
        add(owner["settings"]?.term?.arguments?["base"], prefix: "", to: &target.settings)
      }
      let version = (arguments["deploymentTargets"] ?? arguments["deploymentTarget"])?.term?
        .arguments
      target.settings.add(
        "IPHONEOS_DEPLOYMENT_TARGET", (version?["iOS"] ?? version?.first?.value)?.string, at: place)
      let families = [("iPhone", "1"), ("iPad", "2")].filter { destinations.contains($0.0) }.map(
        \.1)
      target.settings.add(
        "TARGETED_DEVICE_FAMILY", families.isEmpty ? nil : families.joined(separator: ","),
        at: place)
      target.settings.add("TARGET_NAME", name, at: place)
      targets.append(target)
    }
    return targets.isEmpty ? nil : targets
  }

  /// A path or a glob, by itself or as in `.glob("Sources/**", excluding: […])`.
  private func rule(_ value: Value) -> Target.FileRule? {
    let arguments = value.term?.arguments
    guard let written = value.string ?? arguments?.first?.value.string else { return nil }
    let isFromRoot = written.hasPrefix("//") || value.term?.name == "relativeToRoot"
    let exclusions = Self.strings(arguments?["excluding"]).map { Target.path($0, from: folder) }
    return Target.FileRule(
      path: Target.path(written, from: isFromRoot ? "" : folder), exclusions: exclusions)
  }

  private func add(_ dictionary: Value?, prefix: String, to settings: inout BuildSettings) {
    guard case .dictionary(let pairs)? = dictionary else { return }
    for (key, value) in pairs {
      guard let name = key.string else { continue }
      var location = FileLocation(file: path)
      if case .literal(_, let origin)? = key.phrase?.pieces.first, let written = origin.position {
        location = written.location
      }
      settings.add(
        prefix + name, value.string ?? value.term?.arguments?.leading?.string, at: location)
    }
  }

  /// `nil` if any of them is not known.
  private func dependencies(_ list: Value?) -> [String]? {
    guard let items = list.map(\.items) ?? [] else { return nil }
    return items.map(Self.workedOut).compactMap { item in
      let platforms = Self.list(item.term?.arguments?["condition"]?.term?.arguments?.first?.value)
        .compactMap(\.constantName)
      guard platforms.isEmpty || platforms.contains(where: { $0.lowercased() == "ios" }) else {
        return nil
      }
      return item.string ?? item.term?.arguments?.first?.value.string
    }
  }

  /// One item alone counts as a list of one, and `.paths([…])` as its list.
  private static func list(_ value: Value?) -> [Value] {
    guard let value, !value.isNone else { return [] }
    return value.items ?? value.term?.arguments?.first?.value.items ?? [value]
  }

  /// What a helper such as `.feature("Brew")` gives. No type is written beside it, so its name tells.
  private static func workedOut(_ value: Value) -> Value {
    guard case .implicit(let term) = value,
      let helper = term.scope.index.declarations(named: term.chain[0].name).first(where: {
        !$0.owner.isEmpty
      })
    else { return value }
    return (try? Conversions(term.scope).coerce(value, to: TypeName(helper.owner))) ?? value
  }

  private static func strings(_ value: Value?) -> [String] { list(value).compactMap(\.string) }

  private static func terms(_ value: Value?) -> [Term]? {
    guard let items = value?.items, case let terms = items.map(workedOut).compactMap(\.term),
      terms.count == items.count
    else { return nil }
    return terms
  }
}
