extension Diagnostic.Rule {
  /// A translation has the source language's words, or is marked for review.
  public static let untranslated: Self = Self("untranslated")
}

struct Untranslated: LintRule {
  let rule = Diagnostic.Rule.untranslated
  let scope = Baseline.Scope.locale

  /// English words that other languages neither share nor borrow, and that few names hold.
  private static let english = Set(
    """
    about add again allow already always an and another any are ask back been before cancel cannot \
    change choose close confirm continue could create delete deleted disable discard dismiss does \
    done edit enable failed from have hide how invalid keep learn leave loading more must \
    never next not now only please remove rename replace required retry save saved select settings \
    share should show something sure that the there these this try unable undo unknown use warning \
    were what when where which while will with without would wrong yes you your
    """.split(separator: " ").map(String.init))

  func findings(in translation: Translation) -> [Diagnostic] {
    // A text that is missing has its own finding.
    Self.finding(in: translation).flatMap {
      MissingTranslation().findings(in: translation).isEmpty ? [$0] : nil
    } ?? []
  }

  private static func finding(in translation: Translation) -> Diagnostic? {
    guard translation.resolution.origin == .ownText,
      translation.language != translation.table.sourceLocale
    else { return nil }
    let units = translation.entry.message.units
    if let unit = units.first(where: { $0.state == .needsReview }) {
      return translation.finding(
        .untranslated, "is marked for review in \(translation.language); review it", line: unit.line
      )
    }
    guard translation.isForeign else { return nil }
    let sourceLocale = translation.table.sourceLocale
    let isEnglish = translation.table.match(of: "en").isSourceLanguage
    let originals = translation.source?.message.units.map(\.text) ?? [translation.key]
    let copy = units.first { unit in
      originals.contains { letters(of: $0).elementsEqual(letters(of: unit.text)) }
        && !isCode(unit.text)
        && isProse(words(in: unit.text), isEnglish: isEnglish)
    }
    return copy.map {
      translation.finding(
        .untranslated, "has the \(sourceLocale) words in \(translation.language); translate it",
        line: $0.line)
    }
  }

  /// A copy may differ in its spaces, its punctuation and its placeholders' positions.
  private static func letters(of text: String) -> some Sequence<UInt8> {
    text.utf8.lazy.filter { $0.isLetter || $0 >= 0x80 }
  }

  /// A command with a variable or an option.
  private static func isCode(_ text: String) -> Bool {
    text.utf8.split(separator: .space).contains { word in
      let name = word.drop { $0.isAny(of: "$-") }
      return name.count < word.count && name.first?.isLetter == true
    }
  }

  /// Without placeholders, addresses and the punctuation around words.
  private static func words(in format: String) -> [Substring] {
    FormatString.literals(of: format).joined(separator: " ").split(whereSeparator: \.isWhitespace)
      .compactMap { token in
        guard let first = token.firstIndex(where: \.isLetter),
          let last = token.lastIndex(where: \.isLetter)
        else { return nil }
        let word = token[first...last]
        return word.allSatisfy { $0.isLetter || "'’-，、。".contains($0) } ? word : nil
      }
  }

  /// Whether these are a phrase of the language, and not a name, a unit or a borrowed term.
  private static func isProse(_ words: [Substring], isEnglish: Bool) -> Bool {
    if isEnglish, words.contains(where: { english.contains($0.lowercased()) }) { return true }
    let small = words.count { $0.count > 2 && !$0.contains(where: \.isUppercase) }
    // Chinese, Japanese and Thai have no spaces between words.
    let isUnspaced = words.contains { $0.count { $0.isLetter && !$0.isCased } >= 8 }
    return (words.count >= 3 && small >= 2) || isUnspaced
  }
}
