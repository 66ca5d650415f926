/// What an app's `Info.plist` files and build settings say about it.
struct AppInfo {
  private static let settingPrefix = "INFOPLIST_KEY_"

  private(set) var name: String?
  private(set) var permissions: [FoundPermission] = []
  /// The files that could not be read.
  private(set) var failures: [AlertShotError] = []
  /// The first value that the project or an `.xcconfig` file gives each build setting.
  private var settings: [String: String] = [:]

  private let source: FileSource

  init(_ files: ProjectFiles, root: String, source: FileSource) {
    self.source = source
    source.tree.prefetch(
      (files.projects.prefix(1) + files.infoLists + files.configurations).map {
        FilePath.join(root, $0)
      })
    var names: [String?] = []
    // The app's project is the nearest to the top. Others are those of tools and examples.
    for path in files.projects where settings["TARGET_NAME"] == nil {
      guard let project = read(path, in: root).map(XcodeProject.init),
        let target = project.appTargetName
      else { continue }
      settings = ["TARGET_NAME": target, "PROJECT_NAME": FilePath.stem(FilePath.parent(path))]
      for member in project.appSettings {
        settings[member.key] = settings[member.key] ?? member.value.text
        if member.key.hasPrefix(Self.settingPrefix) { add(member, in: path, rank: 0) }
      }
    }
    for path in files.configurations
    where !NotAppCode.isFolder(FilePath.stem(path), isNearTop: true) {
      readSettings(FilePath.join(root, path))
    }
    for path in files.infoLists {
      guard let list = read(path, in: root) else { continue }
      let isApp =
        list["NSExtension"] == nil
        && list["LSRequiresIPhoneOS"] ?? list["UILaunchStoryboardName"] ?? list["UILaunchScreen"]
          != nil
      let isNamed = listPath.map { ("/" + path).hasSuffix("/" + $0) } == true
      for member in list.members ?? [] { add(member, in: path, rank: isNamed ? 1 : isApp ? 2 : 3) }
      guard isApp || isNamed else { continue }
      let own = [list["CFBundleDisplayName"]?.text, list["CFBundleName"]?.text]
      names.insert(contentsOf: own, at: isNamed ? 0 : names.count)
    }
    names.insert(settings[Self.settingPrefix + "CFBundleDisplayName"], at: 0)
    names += ["$(PRODUCT_NAME)", "$(TARGET_NAME)"]
    name = names.compactMap { $0.flatMap { expanded($0) } }.first { !$0.isEmpty }
  }

  /// The `Info.plist` that the app's target names, from its project's folder.
  var listPath: String? {
    settings["INFOPLIST_FILE"].map {
      $0.split(separator: "/").filter { !$0.hasPrefix("$") && $0 != "." }.joined(separator: "/")
    }
  }

  private mutating func read(_ path: String, in root: String) -> Node? {
    guard source.exists(FilePath.join(root, path)) else { return nil }
    do {
      return try PropertyList.read(FilePath.join(root, path), in: source)
    } catch {
      failures.append(AlertShotError(error))
      return nil
    }
  }

  private mutating func add(_ member: Node.Member, in file: String, rank: Int) {
    let key = String(member.key.trimmingPrefix(Self.settingPrefix))
    guard key.hasSuffix("UsageDescription"), let text = member.value.text,
      !permissions.contains(where: { $0.key == key && $0.file == file })
    else { return }
    permissions.append(
      FoundPermission(
        key: key, file: file, line: member.value.location.line, text: text, fileRank: rank))
  }

  private mutating func readSettings(_ path: String) {
    var bytes: [UInt8] = []
    do {
      bytes = try source.read(path, limit: Limits.specBytes, kind: "file")
    } catch {
      failures.append(AlertShotError(error))
    }
    for line in String(decoding: bytes, as: UTF8.self).split(whereSeparator: \.isNewline) {
      let sides = line.split(separator: "=", maxSplits: 1).map {
        $0.split(whereSeparator: \.isWhitespace).prefix { !$0.hasPrefix("//") }.joined(
          separator: " ")
      }
      if sides.count == 2 { settings[sides[0]] = settings[sides[0]] ?? sides[1] }
    }
  }

  /// The text with each `$(SETTING)` replaced. `nil` if one is not known.
  func expanded(_ text: String) -> String? {
    var text = text
    for _ in 0..<8 {
      guard let start = text.firstIndex(of: "$") else { return text }
      guard let end = text[start...].firstIndex(where: { $0 == ")" || $0 == "}" }),
        let value = settings[String(text[start..<end].dropFirst(2))]
      else { break }
      text.replaceSubrange(start...end, with: value)
    }
    return nil
  }
}
