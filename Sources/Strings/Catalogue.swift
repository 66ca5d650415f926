/// The tables behind a `StringCatalog`.
package final class Catalogue: Sendable {
  /// One path, and how it is to be read.
  package struct Part: Sendable {
    let folder: CatalogueFolder
    /// The table of a text that names none. `nil` if there are several and none stands out.
    let defaultTable: StringTable?
    /// The default table, or all of them if there is none.
    let tables: [StringTable]
    let sourceLanguage: String?
    let format: StringCatalog.Format
    /// The locales that the app ships, if it has others in its folders.
    package let shipped: [String]?

    package init(
      _ folder: CatalogueFolder, table typed: String?, sourceLanguage: String?,
      format: StringCatalog.Format, shipped: [String]? = nil
    ) throws {
      self.shipped = try shipped?.map { try LocaleNames.tag($0, at: nil) }
      let language = try sourceLanguage.map { try LocaleNames.tag($0, at: nil) }
      let name = try folder.defaultTableName(typed)
      tables = try (name.map { [$0] } ?? folder.tableNames).map {
        try folder.table($0, sourceLanguage: language)
      }
      defaultTable = name == nil ? nil : tables.first
      self.folder = folder
      self.sourceLanguage = language
      self.format = format
    }

    package var path: String { folder.path }
    package var tableName: String? { defaultTable?.name }

    var locales: [String] {
      tables.flatMap { table in
        table.locales.filter { $0 == table.sourceLocale || shipped?.contains($0) != false }
      }
    }

    func table(_ name: String) throws -> StringTable {
      try folder.table(name, sourceLanguage: sourceLanguage)
    }
  }

  /// For an alert with no `strings`, whose keys need their defaults.
  package static let empty: Catalogue = Catalogue([])

  package let parts: [Part]
  /// Every text size, appearance and orientation asks the same again.
  let answers = Cache<Question, FoundText>(budget: 1024)

  package init(_ parts: [Part]) {
    self.parts = parts
  }

  package var sourceLocale: String { parts.first?.tables.first?.sourceLocale ?? "en" }
  /// The paths that it was made from.
  package var paths: [String] { parts.map(\.path) }
}
