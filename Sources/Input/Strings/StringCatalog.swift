import AlertShotCore

/// An app's own texts in all its languages, read as iOS reads them.
public final class StringCatalog: Sendable, Hashable {
  /// How arguments are put into a text. More ways may be added, so this is not an enumeration.
  public struct Format: Hashable, Sendable {
    private let name: String

    /// As `String(format:)` does: numbers are the same in every language.
    public static let plain: Format = Format(name: "plain")
    /// As `String(localized:)` does: numbers take the locale's digits and separators, and each `%@`
    /// keeps its own direction.
    public static let localized: Format = Format(name: "localized")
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
  /// Every file that may be read.
  package var files: [String] { parts.flatMap(\.folder.files) }

  /// Whether it was made from no path.
  package var isEmpty: Bool { parts.isEmpty }

  let parts: [Part]
  /// That of a text which none of the parts has.
  let format: Format
  /// The default table of each part, or all the tables of one that has no default.
  private let tables: [StringTable]
  /// Every text size, appearance and orientation asks the same again.
  let answers = Cache<Question, FoundText>(budget: 1024)

  private init(parts: [Part], tables: [StringTable], format: Format) {
    self.format = format
    self.parts = parts
    self.tables = tables
    locales = Set(tables.flatMap(\.locales)).sorted()
  }

  /// Reads a catalogue, whose texts take the format `plain`. A large `.lproj` table is read, and
  /// checked, when it is first needed.
  ///
  /// - Parameters:
  ///   - path: An `.xcstrings` file, a folder that holds one, a folder of `.lproj` folders, one
  ///     `.lproj` folder, one `.strings` file, or an `Info.plist`.
  ///   - table: The name of the files without their extension, for texts that name no table. The
  ///     default is `Localizable`, or else the only table there is.
  /// - Throws: An `AlertShotError` with the file and the line, if no locale can be read.
  public init(path: String, table: String? = nil) throws {
    let catalog = try StringCatalog(path: path, table: table, sourceLanguage: nil)
    parts = catalog.parts
    tables = catalog.tables
    locales = catalog.locales
    format = catalog.format
  }

  /// Reads a catalogue as ``init(path:table:)`` does.
  ///
  /// - Parameters:
  ///   - path: The catalogue's file or folder.
  ///   - table: The table of texts that name none.
  ///   - sourceLanguage: The app's development language, where its files do not say.
  ///   - format: How arguments are put into texts that do not say.
  /// - Throws: An `AlertShotError` with the file and the line, if no locale can be read.
  public convenience init(
    path: String, table: String? = nil, sourceLanguage: String? = nil, format: Format = .plain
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
      parts: catalogs.flatMap(\.parts), tables: catalogs.flatMap(\.tables),
      format: catalogs.first?.format ?? .plain)
  }

  /// One with no texts, which says only how defaults are formatted.
  package convenience init(emptyWith format: Format) {
    self.init(parts: [], tables: [], format: format)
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
    self.init(parts: [part], tables: tables, format: format)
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
