import AlertShotCore

/// A catalogue's messages, whichever kind of files they came from.
struct Contents: Sendable {
  /// A table larger than this, in bytes, is read when it is first needed.
  private static let smallTable = 16 << 10

  let sourceLocale: String
  let files: [String]
  /// The keys of an `.xcstrings` file, each of which is its own source text unless it has another.
  private(set) var declaredKeys: Set<String> = []
  /// The keys marked as not to be translated.
  private(set) var fixedKeys: Set<String> = []
  /// By locale, the keys whose text is still marked as new.
  private(set) var newKeys: [String: Set<String>] = [:]
  private var ready: [String: Table] = [:]
  private var deferred: [String: [String]] = [:]
  private let cache = Cache<String, Result<Table, AlertShotError>>(budget: .max)

  var locales: [String] { (Array(ready.keys) + deferred.keys).sorted() }

  init(xcstrings path: String) throws {
    let bytes = try Files.read(path, limit: Limits.catalogueBytes, kind: "catalogue")
    let file = try XCStringsFile(bytes, file: path)
    sourceLocale = file.sourceLocale
    files = [path]
    newKeys = file.newKeys
    (declaredKeys, fixedKeys, ready) = (file.keys, file.fixedKeys, file.tables)
  }

  init(_ entries: [CatalogueFiles.Entry], in path: String) throws {
    let info = FilePath.join(path, "Info.plist")
    let hasInfo = Files.exists(info)
    let source = Self.sourceLocale(of: entries, named: hasInfo ? Self.region(in: info) : nil)
    sourceLocale = source
    files = entries.map(\.path) + (hasInfo ? [info] : [])
    let groups = Dictionary(grouping: entries) { $0.locale ?? source }.mapValues { $0.map(\.path) }
    let sizes = groups.mapValues { $0.reduce(0) { $0 + (Files.stamp($1)?.size ?? 0) } }
    guard sizes.values.reduce(0, +) <= Limits.catalogueBytes else {
      throw AlertShotError(
        "this catalogue is past the limit of \(Limits.catalogueBytes >> 20) MB; use a smaller table",
        file: path)
    }
    ready[source] = [:]
    for (locale, paths) in groups.sorted(by: { $0.key < $1.key }) {
      if locale == source || sizes[locale, default: 0] <= Self.smallTable {
        ready[locale] = try Self.read(paths)
      } else {
        deferred[locale] = paths
      }
    }
  }

  /// Empty for a locale that the catalogue lacks.
  func table(_ locale: String) throws -> Table {
    guard let paths = deferred[locale] else { return ready[locale] ?? [:] }
    return try cache.value(for: locale) {
      Result { try Self.read(paths) }.mapError { AlertShotError($0) }
    }.get()
  }

  private static func read(_ paths: [String]) throws -> Table {
    try paths.map { try StringsFile.table(from: PropertyList.read($0)) }
      .reduce([:]) { $0.isEmpty ? $1 : $0.merging($1) { _, later in later } }
  }

  /// The development language of an app. Its `Info.plist` is only a hint, so it may be unreadable.
  private static func region(in infoFile: String) -> String? {
    (try? PropertyList.read(infoFile))?["CFBundleDevelopmentRegion"]?.text
      .flatMap(LocaleNames.id)?.tag
  }

  private static func sourceLocale(of entries: [CatalogueFiles.Entry], named: String?) -> String {
    let locales = entries.compactMap(\.locale).sorted()
    let hasBase = locales.count < entries.count
    if let named, hasBase || locales.contains(named) { return named }
    if hasBase { return "en" }
    return ["en", "en-US"].first(where: locales.contains)
      ?? locales.first { $0.hasPrefix("en-") } ?? locales.first ?? "en"
  }
}
