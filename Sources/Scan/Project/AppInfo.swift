/// What an app's `Info.plist` files and build settings say about it.
struct AppInfo {
  private(set) var name: String?
  private(set) var permissions: [FoundPermission] = []
  /// The first value that the project or an `.xcconfig` file gives each build setting.
  private(set) var settings: BuildSettings

  /// Whether the app's own `Info.plist` was found, so that what is not here is not in the app.
  private(set) var isRead = false

  private let project: BuiltProject

  init(_ files: ProjectFiles, project: BuiltProject) {
    self.project = project
    settings = project.settings
    let own = settings.all.count
    for path in files.configurations
    where !NotAppCode.isPath(path) && !NotAppCode.isFolder(FilePath.stem(path), isNearTop: true) {
      settings.add(configuration: path, of: files)
    }
    for (number, setting) in settings.all.enumerated()
    where setting.key.hasPrefix(BuildSettings.infoPrefix) {
      add(
        String(setting.key.dropFirst(BuildSettings.infoPrefix.count)), setting.text,
        at: setting.location, rank: number < own ? 0 : 2)
    }
    var names: [String?] = []
    let listPath = listPath
    func isNamed(_ path: String) -> Bool {
      listPath.map { ("/" + path).hasSuffix("/" + $0) } == true
    }
    let lists = files.infoLists.filter {
      isNamed($0) || (FilePath.stem($0).hasSuffix("Info") && !NotAppCode.isPath($0))
    }
    files.prefetch(lists)
    for path in lists {
      guard let list = files.read(path, with: PropertyList.read) else { continue }
      let isApp =
        list["NSExtension"] == nil
        && list["LSRequiresIPhoneOS"] ?? list["UILaunchStoryboardName"] ?? list["UILaunchScreen"]
          != nil
      for member in list.members ?? [] {
        add(
          member.key, member.value.text,
          at: FileLocation(file: path, line: member.value.location.line),
          rank: isNamed(path) ? 1 : isApp ? 2 : 3)
      }
      guard isApp || isNamed(path) else { continue }
      isRead = true
      names.insert(
        contentsOf: [list["CFBundleDisplayName"]?.text, list["CFBundleName"]?.text],
        at: isNamed(path) ? 0 : names.count)
    }
    if listPath == nil, settings.written("GENERATE_INFOPLIST_FILE") == "YES" { isRead = true }
    names.insert(settings.written(BuildSettings.infoPrefix + "CFBundleDisplayName"), at: 0)
    names += ["$(PRODUCT_NAME)", "$(TARGET_NAME)", "$(PROJECT_NAME)"]
    name = names.compactMap { $0.flatMap(settings.expanded) }.first { !$0.isEmpty }
  }

  /// The `Info.plist` that the app's target names, from its project's folder.
  var listPath: String? {
    project.app?.infoList
      ?? settings.written("INFOPLIST_FILE").map {
        $0.split(separator: "/").filter { !$0.hasPrefix("$") && $0 != "." }.joined(separator: "/")
      }
  }

  private mutating func add(_ key: String, _ text: String?, at location: FileLocation, rank: Int) {
    guard key.hasSuffix("UsageDescription"), let text,
      !permissions.contains(where: { $0.key == key && $0.file == location.file })
    else { return }
    permissions.append(
      FoundPermission(
        key: key, file: location.file, line: location.line, text: text, fileRank: rank))
  }
}
