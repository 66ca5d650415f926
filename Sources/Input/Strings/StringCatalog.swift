import AlertShotCore

/// An app's own texts in all its languages, read as iOS reads them.
public final class StringCatalog: Sendable, Hashable {
  /// How arguments are put into a text.
  public enum Format: String, CaseIterable, Sendable {

    /// As `String(format:)` does: numbers are the same in every language.
    case plain
    /// As `String(localized:)` does: numbers take the locale's digits and separators, and each `%@`
    /// keeps its own direction.
    case localized
  }

  /// One path, and how it is to be read.
  struct Part: Sendable {
    let folder: CatalogueFolder
    /// The table of a text that names none. `nil` if there are several and none stands out.
    let defaultTable: StringTable?
    let sourceLanguage: String?
    let format: Format

    func table(_ name: String) throws -> StringTable {
      try folder.table(name, sourceLanguage: sourceLanguage)
    }
  }

  /// The catalogue's locales as sorted tags, such as `de` and `pt-BR`. `Base` is not among them.
  public let locales: [String]
  /// The language that the app is written in, which is drawn where a translation is missing.
  public var sourceLocale: String { tables.first?.sourceLocale ?? "en" }
  /// The paths that it was made from.
  package var paths: [String] { parts.map(\.folder.path) }

  /// Every file that may be read.
  package var files: [String] { parts.flatMap(\.folder.files) }

  let parts: [Part]
  /// The default table of each part, or all the tables of one that has no default.
  private let tables: [StringTable]
  /// Every text size, appearance and orientation asks the same again.
  let answers = Cache<Question, FoundText>(budget: 1024)

  private init(parts: [Part], tables: [StringTable]) {
    self.parts = parts
    self.tables = tables
    locales = Set(tables.flatMap(\.locales)).sorted()
  }

  /// Reads a catalogue. A large `.lproj` table is read, and
  /// checked, when it is first needed.
  ///
  /// - Parameters:
  ///   - path: An `.xcstrings` file, a folder that holds one, a folder of `.lproj` folders, one
  ///     `.lproj` folder, one `.strings` file, or an `Info.plist`.
  ///   - table: The name of the files without their extension, for texts that name no table. The
  ///     default is `Localizable`, or else the only table there is.
  ///   - sourceLanguage: The app's development language, where its files do not say.
  ///   - format: How arguments are put into texts that do not say.
  /// - Throws: An `AlertShotError` with the file and the line, if no locale can be read.
  public convenience init(
    path: String, table: String? = nil, sourceLanguage: String? = nil, format: Format = .localized
  ) throws {
    try self.init(
      path: path, table: table, sourceLanguage: sourceLanguage, format: format,
      shelf: CatalogueShelf())
    guard let table = parts.first?.defaultTable,
      table.locales.allSatisfy({ table.breakage(in: $0) != nil }),
      let fault = table.locales.first.flatMap(table.breakage)
    else { return }
    throw fault.error
  }

  /// Joins catalogues. A text comes from the first that has its key.
  public convenience init(_ catalogs: [StringCatalog]) {
    self.init(
      parts: catalogs.flatMap(\.parts), tables: catalogs.flatMap(\.tables))
  }

  package convenience init(
    path: String, table typed: String?, sourceLanguage: String?, format: Format,
    shelf: CatalogueShelf
  ) throws {
    let folder = try shelf.folder(at: path)
    let language = try sourceLanguage.map { try LocaleNames.tag($0, at: nil) }
    let name = try Self.defaultTable(typed, in: folder)
    let tables = try (name.map { [$0] } ?? folder.tableNames).map {
      try folder.table($0, sourceLanguage: language)
    }
    let part = Part(
      folder: folder, defaultTable: name == nil ? nil : tables.first, sourceLanguage: language,
      format: format)
    self.init(parts: [part], tables: tables)
  }

  /// Whether two catalogues are the same object.
  public static func == (first: StringCatalog, second: StringCatalog) -> Bool { first === second }

  /// Hashes the object's identity.
  public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }

  private static func defaultTable(_ typed: String?, in folder: CatalogueFolder) throws -> String? {
    let names = folder.tableNames
    guard let typed else {
      return folder.namedTable ?? names.first { $0 == "Localizable" || names.count == 1 }
    }
    guard let name = folder.tableName(matching: typed) else {
      throw AlertShotError(
        "there is no table '\(typed.prefix(80))'; \(Suggestion.cure(for: typed, in: names))",
        file: folder.path)
    }
    return name
  }
}
