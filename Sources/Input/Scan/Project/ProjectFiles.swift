import AlertShotCore
import AlertShotStrings

/// The files of an app's folder that belong to the iOS app itself. Paths start from that folder.
struct ProjectFiles {
  private(set) var sources: [String] = []
  /// Those that hold an `.xcstrings` file or an `.lproj` folder.
  private(set) var catalogueFolders: [String] = []
  private(set) var infoLists: [String] = []
  private(set) var projects: [String] = []
  private(set) var configurations: [String] = []
  private(set) var folders: [String] = []
  /// The folders that could not be listed, and the links that lead nowhere.
  private(set) var failures: [AlertShotError] = []

  /// Links are followed, to each file or folder once, and never to a folder that holds the root.
  init(root: String, excluding globs: [Glob]) throws {
    var seen: Set<Files.Identity?> = []
    var above = root
    while seen.insert(Files.stamp(above)?.identity).inserted { above += "/.." }
    var pending = [""][...]
    while let folder = pending.popFirst() {
      let names: [String]
      do {
        names = try Files.list(Self.path(folder, in: root))
      } catch  where !folder.isEmpty {
        failures.append(AlertShotError(error))
        continue
      }
      folders.append(folder)
      if names.contains(where: { $0.hasSuffix(".lproj") || $0.hasSuffix(".xcstrings") }) {
        catalogueFolders.append(folder)
      }
      for name in names where !name.hasPrefix(".") {
        let path = FilePath.join(folder, name)
        guard !globs.contains(where: { $0.matches(path) }) else { continue }
        guard let stamp = Files.stamp(FilePath.join(root, path)) else {
          let error = Files.failure("cannot read this", FilePath.join(root, path))
          if Language(suffix: FilePath.suffix(name)) != nil || CatalogueSearch.isCatalogue(name)
            || error.kind != .missingFile
          {
            failures.append(error)
          }
          continue
        }
        guard seen.insert(stamp.identity).inserted else { continue }
        if stamp.isRegular {
          add(path)
        } else if name.hasSuffix(".xcodeproj") {
          projects.append(FilePath.join(path, "project.pbxproj"))
        } else if stamp.isFolder, !Foreign.isFolder(name, isNearTop: !folder.contains("/")) {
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
