/// Turns the texts of one place's alerts into wordings: finds their keys, and fills in samples.
struct Translator {
  let catalogues: Catalogues
  let samples: Samples
  /// The place's file, which decides between tables of one name.
  let file: String

  func wording(_ phrase: Phrase, number: String? = nil) -> Wording {
    switch phrase {
    case .literal(let text) where number == nil || Double(text) != nil: return .literal(text)
    case .system(let word): return .system(word)
    case .joined(let pieces) where number == nil: return .joined(pieces.map { wording($0) })
    case .localized(let lookup) where number == nil: return wording(lookup)
    case .runTime(let value):
      if number == nil, let entry = entry(for: value) {
        // Xcode's own symbols are resources, and the other generators' are formats.
        let lookup = Phrase.Lookup(
          key: [entry.key], arguments: value.arguments, usesLocale: value.path.count == 1)
        return wording(lookup, entry: entry)
      }
      return .sample(
        samples.words(for: value.name, number: number ?? (value.isNumber ? "3" : nil)),
        name: value.name)
    default: return .sample(samples.words(for: "", number: number), name: "")
    }
  }

  private func entry(for value: Phrase.RunTimeValue) -> Catalogues.Entry? {
    let table = value.keys.first { !catalogues.tables(named: $0, near: file).isEmpty }
    return catalogues.entry(forSymbol: value.path, near: file)
      ?? value.keys.lazy.filter { $0 != table }.compactMap {
        catalogues.entry([$0], in: table, near: file)
      }.first
  }

  private func wording(_ lookup: Phrase.Lookup) -> Wording {
    // The table's name may have been out of reach, so any table will do where the code names none.
    wording(lookup, entry: catalogues.entry(lookup.key, in: lookup.table, near: file))
  }

  private func wording(_ lookup: Phrase.Lookup, entry: Catalogues.Entry?) -> Wording {
    let key = entry?.key ?? Self.format(lookup.key, lookup.arguments)
    let defaultText = lookup.defaultValue.map { Self.format($0, lookup.arguments) }
    let source = entry?.sourceText ?? defaultText ?? key
    let own = entry?.sourceText == nil ? FormatString.samples(for: source) : []
    let numbers = own.isEmpty ? entry?.numbers ?? [] : own
    let arguments = numbers.enumerated().map { place, number in
      let given = lookup.arguments[safe: place] ?? .runTime(Phrase.RunTimeValue(name: ""))
      return wording(given, number: number.isEmpty ? nil : number)
    }
    return .key(
      Wording.Key(
        key: key, tableName: entry?.table.name ?? lookup.table ?? Catalogues.defaultName,
        table: entry?.table,
        defaultText: entry?.sourceText == nil ? defaultText : nil, sourceText: source,
        arguments: arguments,
        usesLocale: lookup.usesLocale,
        hasMarks: lookup.isMarkdown && InlineMarkdown.words(of: source) != source,
        isPlainLiteral: entry == nil && lookup.isMarkdown && KeyStyle.isWords(key)))
  }

  /// The format that the compiler makes of an interpolated literal.
  private static func format(_ pieces: [String], _ values: [Phrase]) -> String {
    guard pieces.count > 1 else { return pieces.joined() }
    return pieces.indices.map { number in
      let value = values[safe: number]
      let isNumber = value?.runTime?.isNumber == true || value?.literal.flatMap { Int($0) } != nil
      let placeholder = number + 1 == pieces.count ? "" : isNumber ? "%lld" : "%@"
      return pieces[number].escapingPercent + placeholder
    }.joined()
  }
}

extension String {
  /// As it is written in a format.
  var escapingPercent: String {
    split(separator: "%", omittingEmptySubsequences: false).joined(separator: "%%")
  }
}
