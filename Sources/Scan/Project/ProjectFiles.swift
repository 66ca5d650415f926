/// The files of an app's folder that belong to the iOS app itself. Paths start from that folder.
struct ProjectFiles {
  private(set) var sources: [String] = []
  /// Those that hold an `.xcstrings` file or an `.lproj` folder.
  private(set) var catalogueFolders: [String] = []
  private(set) var infoLists: [String] = []
  private(set) var projects: [String] = []
  private(set) var configurations: [String] = []
  /// The folders that could not be listed, and the links that lead nowhere.
  private(set) var failures: [AlertShotError] = []

  /// Links are followed, to each file or folder once, and never to a folder that holds the root.
  init(root: String, excluding globs: [Glob], source: FileSource) throws {
    var seen: Set<Files.Identity?> = []
    var above = root
    while seen.insert(source.tree.stamp(above)?.identity).inserted { above += "/.." }
    var pending = [""][...]
    while let folder = pending.popFirst() {
      let names: [String]
      do {
        names = try source.list(Self.path(folder, in: root))
      } catch  where !folder.isEmpty {
        failures.append(AlertShotError(error))
        continue
      }
      if names.contains(where: { $0.hasSuffix(".lproj") || $0.hasSuffix(".xcstrings") }) {
        catalogueFolders.append(folder)
      }
      for name in names {
        let path = FilePath.join(folder, name)
        guard !globs.contains(where: { $0.matches(path) }) else { continue }
        let whole = FilePath.join(root, path)
        guard let stamp = source.stamp(whole) else {
          let isWanted =
            Language(suffix: FilePath.suffix(name)) != nil || CatalogueSearch.isCatalogue(name)
          let isLink = Files.isLink(whole)
          if isWanted || !isLink {
            failures.append(
              Files.failure("cannot read this", whole, code: isLink ? ENOENT : EACCES))
          }
          continue
        }
        guard seen.insert(stamp.identity).inserted else { continue }
        if stamp.isRegular {
          add(path)
        } else if name.hasSuffix(".xcodeproj") {
          projects.append(FilePath.join(path, "project.pbxproj"))
        } else if stamp.isFolder, !NotAppCode.isFolder(name, isNearTop: !folder.contains("/")) {
          pending.append(path)
        }
      }
    }
  }

  /// As the user would type it, where `root` is as they typed it.
  static func path(_ relative: String, in root: String) -> String {
    relative.isEmpty ? root : FilePath.join(root, relative)
  }

  private mutating func add(_ path: String) {
    let suffix = FilePath.suffix(path)
    if Language(suffix: suffix) != nil {
      sources.append(path)
    } else if suffix == "plist", FilePath.stem(path).hasSuffix("Info") {
      infoLists.append(path)
    } else if suffix == "xcconfig" {
      configurations.append(path)
    }
  }
}
