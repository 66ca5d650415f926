extension StringCatalog {
  /// Reads a catalogue. The `.lproj` table of a translation is parsed when it is first needed.
  ///
  /// - Parameters:
  ///   - path: An `.xcstrings` file, a folder that holds one, a folder of `.lproj` folders, one
  ///     `.lproj` folder, one `.strings` file, or an `Info.plist`.
  ///   - table: The name of the files without their extension, for texts that name no table. The
  ///     default is `Localizable`, or else the only table there is.
  ///   - sourceLanguage: The app's development language, where its files do not say.
  ///   - format: How arguments are put into texts that do not say.
  /// - Throws: An `AlertShotError` with the file and the line, if no locale can be read.
  public init(
    path: String, table: String? = nil, sourceLanguage: String? = nil, format: Format = .localized
  ) throws {
    let part = try Catalogue.Part(
      CatalogueCache().folder(at: path), table: table,
      sourceLanguage: sourceLanguage, format: format)
    if let table = part.defaultTable, table.locales.allSatisfy({ table.failure(in: $0) != nil }),
      let fault = table.locales.first.flatMap(table.failure)
    {
      throw fault.error
    }
    self.init(Catalogue([part]))
  }

  /// Joins catalogues. A text comes from the first that has its key.
  public init(_ catalogs: [StringCatalog]) {
    self.init(Catalogue(catalogs.flatMap(\.contents.parts)))
  }

  package init(_ contents: Catalogue) {
    self.init(
      locales: Set(contents.parts.flatMap(\.locales)).sorted(), sourceLocale: contents.sourceLocale,
      handle: contents)
  }

  package var contents: Catalogue { handle as? Catalogue ?? .empty }
}
