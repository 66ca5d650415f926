import AlertShotCore

/// Finds the catalogues in an app's folder.
package enum CatalogueSearch {
  /// Other people's code, and what builds leave behind.
  private static let skipped: Set<String> = [
    "Pods", "Carthage", "node_modules", "build", "DerivedData",
  ]

  /// Whether the name of `path` alone says that it is a catalogue.
  package static func isCatalogue(_ path: String) -> Bool {
    (CatalogueFolder.suffixes + ["lproj", "plist"]).contains(FilePath.suffix(path))
  }

  /// `root` and the folders below it that hold tables, directly or in `.lproj` folders.
  package static func folders(under root: String) -> [String] {
    var found: [String] = []
    var seen: Set<Files.Identity> = []
    var pending = [root]
    while let folder = pending.popLast() {
      guard let stamp = Files.stamp(folder), stamp.isFolder, seen.insert(stamp.identity).inserted
      else { continue }
      let names = entries(of: folder)
      let localised = names.filter { FilePath.suffix($0) == "lproj" }
      let files = names + localised.flatMap { entries(of: FilePath.join(folder, $0)) }
      if files.contains(where: CatalogueFolder.isTable) { found.append(folder) }
      pending += names.filter { !localised.contains($0) && !skipped.contains($0) }.reversed()
        .map { FilePath.join(folder, $0) }
    }
    return found
  }

  private static func entries(of folder: String) -> [String] {
    ((try? Files.list(folder)) ?? []).filter { !$0.hasPrefix(".") }
  }
}
