import AlertShotCore

/// The catalogues of one run. Each is read once, however many specs name it and by whatever path.
package final class CatalogueShelf: Sendable {
  private let folders = Cache<Files.Identity, CatalogueFolder>(budget: .max)

  package init() {}

  /// The tables at `path`, or beside it if it is a file. A folder that holds none gives none.
  package func tables(at path: String) -> [Result<StringTable, AlertShotError>] {
    do {
      let folder = try folder(at: path)
      return folder.tableNames.map { name in
        Result { try folder.table(name) }.mapError { AlertShotError($0) }
      }
    } catch {
      let error = AlertShotError(error)
      return error.kind == .invalidInput ? [] : [.failure(error)]
    }
  }

  /// Every file at `path` that a table may be read from.
  package func files(at path: String) throws -> [String] { try folder(at: path).files }

  func folder(at path: String) throws -> CatalogueFolder {
    guard let identity = Files.stamp(path)?.identity else { return try CatalogueFolder(path: path) }
    return try folders.value(for: identity) { try CatalogueFolder(path: path) }
  }
}
