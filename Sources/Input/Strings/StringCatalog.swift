import AlertShotCore
import AlertShotUnicode

/// An app's own texts in all its languages, read as iOS reads them.
public final class StringCatalog: Sendable, Hashable {
  /// The catalogue's locales as sorted tags, such as `de` and `pt-BR`. `Base` is not among them.
  public let locales: [String]
  /// The language that the app is written in, which is drawn where a translation is missing.
  public var sourceLocale: String { contents.sourceLocale }
  /// Every file that is read.
  package var files: [String] { contents.files }

  private let path: String
  private let contents: Contents
  private let ids: [LocaleID]

  /// Reads a catalogue. A large `.lproj` table is read, and checked, when it is first needed.
  ///
  /// - Parameters:
  ///   - path: An `.xcstrings` file, a folder that holds one, a folder of `.lproj` folders, one
  ///     `.lproj` folder, or one `.strings` file.
  ///   - table: The name of the files without their extension. The default is `Localizable`, or
  ///     else the only table there is.
  /// - Throws: An `AlertShotError` with the file and the line of what cannot be read.
  public init(path: String, table: String? = nil) throws {
    self.path = path
    contents =
      switch try CatalogueFiles(path: path, table: table) {
      case .xcstrings(let file): try Contents(xcstrings: file)
      case .localised(let entries): try Contents(entries, in: path)
      }
    locales = contents.locales
    ids = locales.compactMap(LocaleID.init)
  }

  /// Whether two catalogues are the same object.
  public static func == (first: StringCatalog, second: StringCatalog) -> Bool { first === second }

  /// Hashes the object's identity.
  public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }

  /// Throws if no locale has `key`. The error has no place, so that the caller can give it the key's.
  package func checkKey(_ key: String) throws {
    if contents.declaredKeys.contains(key) { return }
    for locale in [sourceLocale] + locales where try contents.table(locale)[key] != nil { return }
    let known = try locales.reduce(into: contents.declaredKeys) {
      $0.formUnion(try contents.table($1).keys)
    }
    let cure = Suggestion.nearest(to: key, in: known.sorted()).map { "did you mean '\($0)'?" }
    throw AlertShotError(
      "no locale of \(path) has the key '\(key.prefix(200))'; "
        + (cure ?? "check the key and the table"))
  }

  /// The finished text, and the locale that it is really in. `device` is `iphone` or `ipad`.
  package func text(for key: String, arguments: [String], locale: String, device: String) throws
    -> (text: String, language: String, diagnostics: [Diagnostic])
  {
    let source = try contents.table(sourceLocale)[key]
    if source == nil { try checkKey(key) }
    let translation = try translation(of: key, for: locale)
    let language = translation?.language ?? sourceLocale
    let formatted = Formatted(
      translation?.message ?? source ?? .text(key), language: language, key: key,
      source: source, arguments: arguments, device: device)
    let name = "'\(key.prefix(200))'"
    guard let text = formatted.text else {
      throw AlertShotError(
        "the text of \(name) in \(language) is past the limit of 20,000 characters, or has "
          + "thousands of placeholders; shorten it",
        file: path)
    }
    var gap: String?
    if translation == nil, isOwed(key, to: locale, hasSource: source != nil) {
      let drawn = source == nil && contents.declaredKeys.isEmpty ? "key" : "\(sourceLocale) text"
      gap = "has no text in \(locale), so the \(drawn) is drawn; translate it"
    } else if text.isEmpty {
      gap = "is empty in \(language); give it a text"
    } else if contents.newKeys[language]?.contains(key) == true {
      gap = "is still marked as new in \(language); translate it"
    } else if let form = formatted.missingForm, formatted.problem == nil {
      gap = "has no '\(form)' form in \(language), so its 'other' form is drawn; add one"
    }
    var diagnostics = gap.map { [Diagnostic(.missingTranslation, "\(name) \($0)", key: key)] } ?? []
    let plain = Inflection.removingMarkup(from: text)
    if plain != text {
      let message =
        "\(name) asks iOS to inflect it, and is drawn as it is written; give it plural forms to see them"
      diagnostics.append(Diagnostic(.formatMismatch, message, key: key))
    }
    if let problem = formatted.problem {
      let message = "\(name) in \(language) \(problem)"
      diagnostics.append(Diagnostic(.formatMismatch, message, severity: .error, key: key))
    }
    return (plain, language, diagnostics)
  }

  private func translation(of key: String, for locale: String) throws
    -> (message: Message, language: String)?
  {
    if contents.fixedKeys.contains(key) { return nil }
    if let message = try contents.table(locale)[key] { return (message, locale) }
    guard let wanted = LocaleNames.id(locale) else { return nil }
    for tag in [wanted.tag] + LocaleNames.fallbacks(for: wanted, in: ids).map(\.tag) {
      if let message = try contents.table(tag)[key] { return (message, tag) }
    }
    return nil
  }

  /// Whether `locale` ought to have a text of its own for `key`.
  private func isOwed(_ key: String, to locale: String, hasSource: Bool) -> Bool {
    if contents.fixedKeys.contains(key) { return false }
    guard hasSource || contents.declaredKeys.contains(key), let wanted = LocaleNames.id(locale),
      let source = LocaleID(sourceLocale)
    else { return true }
    return !LocaleNames.shareLanguage(wanted, source)
  }
}
