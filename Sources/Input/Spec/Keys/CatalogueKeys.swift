import AlertShotKit

/// One entry of `strings`, as it is written.
struct CatalogueSource {
  var path: String?
  var table: String?
  var sourceLanguage: String?
  var format: StringCatalog.Format?
}

extension Coding<StringCatalog.Format> {
  static var format: Coding { choice("format") }
}

extension Coding<StringCatalog> {
  /// A path, a mapping, or a list of those.
  static var catalog: Coding {
    let keys: [Key<CatalogueSource>] = [
      Key("path", optional: \.path, .string),
      Key("table", optional: \.table, .string, "The table of texts that name none."),
      Key("sourceLanguage", optional: \.sourceLanguage, .string, "The app's development language."),
      Key(
        "format", optional: \.format, .format,
        "How 'args' are put in. The default is localized."),
    ]
    let source = Coding<CatalogueSource>.record("'strings'", CatalogueSource(), keys)
      .constrained(.requiring("path"))
      .orScalar(Coding<String>.string.map { CatalogueSource(path: $0) })
    let one = Coding(
      read: { node, _, context in try context.catalog(source(node, in: context)) },
      schema: source.schema)
    return one.list.map { StringCatalog($0) }
  }
}
