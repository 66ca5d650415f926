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

  /// `root` and the folders below it that hold tables, directly or in `.lproj` folders; and the
  /// folders that could not be listed. It goes `depth` levels down.
  package static func folders(under root: String, in files: FileSource, depth: Int = .max) -> (
    found: [String], failures: [AlertShotError]
  ) {
    var found: [String] = []
    var failures: [AlertShotError] = []
    func entries(of folder: String) -> [String] {
      do {
        return try files.list(folder)
      } catch {
        failures.append(AlertShotError(error))
        return []
      }
    }
    var seen: Set<Files.Identity> = []
    var pending = [(root, 0)]
    while let (folder, level) = pending.popLast() {
      guard let stamp = files.stamp(folder), stamp.isFolder, seen.insert(stamp.identity).inserted
      else { continue }
      let names = entries(of: folder)
      let localised = names.filter { FilePath.suffix($0) == "lproj" }
      let tables = names + localised.flatMap { entries(of: FilePath.join(folder, $0)) }
      if tables.contains(where: CatalogueFolder.isTable) { found.append(folder) }
      guard level < depth else { continue }
      pending += names.filter { !localised.contains($0) && !skipped.contains($0) }.reversed()
        .map { (FilePath.join(folder, $0), level + 1) }
    }
    return (found, failures)
  }
}
