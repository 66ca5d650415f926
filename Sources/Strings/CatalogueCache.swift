/// The catalogues of one run. Each is read once, however many specs name it and by whatever path.
package final class CatalogueCache: Sendable {
  package let files: FileSource
  private let folders = Cache<Files.Identity, CatalogueFolder>(budget: .max)
  private let projectLanguages = Cache<String, LocaleID?>(budget: .max)

  package init(files: FileSource = FileSource()) {
    self.files = files
  }

  package func folder(at path: String) throws -> CatalogueFolder {
    func read() throws -> CatalogueFolder {
      try CatalogueFolder(path: path, files: files, projectLanguages: projectLanguages)
    }
    return try files.stamp(path).map { try folders.value(for: $0.identity, make: read) } ?? read()
  }
}
