/// One entry of `strings`, as it is written.
private struct CatalogueSource {
  var path = ""
  var table: String?
  var sourceLanguage: String?
  var format: StringCatalog.Format?
  var locales: [String]?
}

extension Coding<StringCatalog> {
  /// A path, a mapping, or a list of those.
  static var catalog: Coding {
    let keys: [Key<CatalogueSource>] = [
      Key("path", \.path, .string),
      Key("table", optional: \.table, .string, "The table of texts that name none."),
      Key("sourceLanguage", optional: \.sourceLanguage, .string, "The app's development language."),
      Key(
        "format", optional: \.format, .choice("format"),
        "How 'args' are put in. The default is localized."),
      Key(
        "locales", optional: \.locales, Coding<String>.locale.list,
        "The languages that the app ships, which 'locale: all' then means."),
    ]
    let source = Coding<CatalogueSource>.record("'strings'", CatalogueSource(), keys)
      .requiring(["path"], cure: "'strings' needs a path; add 'path'")
      .orScalar(Coding<String>.string.map { CatalogueSource(path: $0) })
    let one = Coding<Catalogue.Part>(
      read: { node, _, context in
        let source = try source(node, in: context)
        return try context.open(source.path) {
          try Catalogue.Part(
            context.catalogues.folder(at: $0), table: source.table,
            sourceLanguage: source.sourceLanguage,
            format: source.format ?? .localized, shipped: source.locales)
        }
      },
      write: {
        source.write(CatalogueSource(path: $0.path, table: $0.tableName, locales: $0.shipped))
      },
      schema: source.schema)
    var coding = one.list.map { StringCatalog(Catalogue($0)) }
    coding.write = { catalog in
      let items = catalog.contents.parts.compactMap(one.write)
      return items.count == 1 ? items[0] : .array(items)
    }
    return coding
  }
}
