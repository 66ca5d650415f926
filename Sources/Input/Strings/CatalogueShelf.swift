import AlertShotCore

/// The catalogues of one run. Each is read once, however many specs name it and by whatever path.
package final class CatalogueShelf: Sendable {
  private let folders = Cache<Files.Identity, CatalogueFolder>(budget: .max)

  package init() {}

  /// The sorted names of the tables at `path`, or beside it if it is a file.
  package func tableNames(at path: String) throws -> [String] { try folder(at: path).tableNames }

  package func table(_ name: String, at path: String) throws -> StringTable? {
    let folder = try folder(at: path)
    return try folder.tableName(matching: name).map { try folder.table($0) }
  }

  /// Every file at `path` that a table may be read from.
  package func files(at path: String) throws -> [String] { try folder(at: path).files }

  func folder(at path: String) throws -> CatalogueFolder {
    guard let identity = Files.stamp(path)?.identity else { return try CatalogueFolder(path: path) }
    return try folders.value(for: identity) { try CatalogueFolder(path: path) }
  }
}
