/// A text of a found alert, as a spec can say it.
indirect enum Wording: Hashable, Sendable {
  struct Key: Hashable, Sendable {
    var key: String
    var tableName: String
    /// The table that has it; `nil` if none does.
    var table: Catalogues.Table?
    /// The words that the code gives for when it is missing.
    var defaultText: String?
    /// Its format in the development language.
    var sourceText: String
    var arguments: [Wording]
    var usesLocale: Bool
    /// Whether its source text has Markdown marks that the app reads.
    var hasMarks: Bool
    /// Whether it is a literal that SwiftUI takes for a key unasked, and reads as ordinary words.
    var isPlainLiteral: Bool
  }

  case key(Key)
  case literal(String)
  case system(String)
  /// Words that stand for the run-time value of this name.
  case sample(String, name: String)
  case joined([Wording])

  /// Itself and every text inside it.
  var parts: [Wording] {
    switch self {
    case .key(let key): [self] + key.arguments.flatMap(\.parts)
    case .joined(let pieces): pieces.flatMap(\.parts)
    default: [self]
    }
  }

  var key: Key? { if case .key(let key) = self { key } else { nil } }
  var sampleName: String? { if case .sample(_, let name) = self { name } else { nil } }

  /// Roughly what it says in the development language.
  var words: String {
    switch self {
    case .literal(let text), .system(let text), .sample(let text, _): return text
    case .joined(let pieces): return pieces.map(\.words).joined()
    case .key(let key):
      let pieces = FormatString.literals(of: key.sourceText)
      let filled = pieces.indices.map {
        let value = $0 + 1 < pieces.count ? key.arguments[safe: $0]?.words ?? "" : ""
        return pieces[$0]
          + (key.hasMarks && !value.isEmpty ? InlineMarkdown.verbatim(value) : value)
      }.joined()
      return key.hasMarks ? InlineMarkdown.words(of: filled) : filled
    }
  }
}
