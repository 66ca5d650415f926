/// Which words a locale gets for a key. A phone picks the nearest locale that has the table, and
/// looks no further for a key that this lacks.
package struct Resolution: Sendable {
  /// Why the locale has no text of its own.
  package enum Gap: Sendable {
    /// No locale near enough has the table.
    case noTable
    /// The table of this locale lacks the key.
    case noKey(in: String)
    /// A related locale has the key, but the phone does not look there.
    case notInherited(by: String, from: String)
    case lost(SyntaxFault)
  }

  package enum Origin: Sendable {
    case ownText, sourceText, fallback, key
  }

  package private(set) var entry: Entry
  package private(set) var origin = Origin.key
  /// The locale that `entry` is written in.
  package private(set) var language: String
  package private(set) var gap: Gap?
  /// The locale whose table the phone opens, if any is near enough.
  package private(set) var chosenLocale: String?

  /// `fallback` is what the app shows in place of a key: its default, or an `Info.plist`'s value.
  init(key: String, in table: StringTable, locale: String, fallback: Entry?) {
    entry = Entry(words: key)
    language = table.sourceLocale
    let declaration = table.declarations[key]
    let source = table.source.entries[key]
    let fallback = fallback ?? (declaration?.hasDefaultInCode == true ? source : nil)
    take(fallback, as: .fallback)
    if declaration?.shouldTranslate == false {
      take(source, as: .sourceText)
      return
    }
    let match = table.match(of: locale)
    chosenLocale = match.candidates.first
    if let fault = table[chosenLocale ?? table.sourceLocale].loss(of: key) {
      gap = .lost(fault)
    } else if let chosen = chosenLocale,
      let owner = match.candidates.first(where: { table[$0].entries[key] != nil })
    {
      inherit(key, from: owner, by: chosen, in: table)
    } else if match.isSourceLanguage {
      take(source, as: .sourceText)
      if origin == .key, declaration == nil, !KeyStyle.isWords(key) { gap = .noKey(in: locale) }
    } else {
      let opened = chosenLocale.flatMap { source.map(table[$0].lacksFile) == true ? nil : $0 }
      gap = opened.map { .noKey(in: $0) } ?? .noTable
      if opened == nil || fallback == nil { take(source, as: .sourceText) }
    }
  }

  private mutating func take(_ words: Entry?, as origin: Origin) {
    guard let words else { return }
    entry = words
    self.origin = origin
  }

  private mutating func inherit(
    _ key: String, from owner: String, by chosen: String, in table: StringTable
  ) {
    guard let found = table[owner].entries[key] else { return }
    if owner == chosen || table[chosen].lacksFile(like: found) {
      take(found, as: .ownText)
      language = owner
      return
    }
    let readsTheSame =
      owner == table.sourceLocale
      && (origin == .fallback || found.message.units.map(\.text) == [key])
    if !readsTheSame { gap = .notInherited(by: chosen, from: owner) }
  }
}
