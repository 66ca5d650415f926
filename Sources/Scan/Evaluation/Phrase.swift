/// A text as the code puts it together, before any catalogue is opened.
indirect enum Phrase: Hashable, Sendable {
  case literal(String)
  case localized(Lookup)
  /// A word that iOS supplies, by its name in a spec.
  case system(String)
  case runTime(RunTimeValue)
  /// Two or more, of which no neighbours are both literals.
  case joined([Phrase])

  struct Lookup: Hashable, Sendable {
    /// The key; in several pieces where it was written with interpolations.
    var key: [String]
    var table: String?
    /// The words that the code gives for when the key is missing, in pieces likewise.
    var defaultValue: [String]?
    var arguments: [Phrase] = []
    /// Whether it is formatted for the locale, as `String(localized:)` does.
    var usesLocale = false
    /// Whether its words are read as Markdown, as SwiftUI reads them.
    var isMarkdown = false
  }

  struct RunTimeValue: Hashable, Sendable {
    var name: String
    var isNumber = false
    var origin: Origin?
    /// The names of what may be a generated accessor, and what it is called with.
    var path: [String] = []
    var arguments: [Phrase] = []
    /// Literals, of which one may be the key that it was looked up by.
    var keys: [String] = []
  }

  /// One text after another. What is past the limits is left off.
  init(joining parts: [Phrase]) {
    var pieces: [Phrase] = []
    for piece in parts.flatMap(\.pieces).prefix(ScanLimits.items) where piece != .literal("") {
      if case .literal(let text) = piece, case .literal(let earlier)? = pieces.last {
        pieces[pieces.count - 1] = .literal(String((earlier + text).prefix(Limits.textCharacters)))
      } else {
        pieces.append(piece)
      }
    }
    self = pieces.count > 1 ? .joined(pieces) : pieces.first ?? .literal("")
  }

  /// Literal pieces with a text between each two.
  init(_ pieces: [String], between values: [Phrase]) {
    let rest = zip(values, pieces.dropFirst()).flatMap { [$0, .literal($1)] }
    self.init(joining: pieces.prefix(1).map(Phrase.literal) + rest)
  }

  var pieces: [Phrase] { if case .joined(let pieces) = self { pieces } else { [self] } }
  var literal: String? { if case .literal(let text) = self { text } else { nil } }
  var runTime: RunTimeValue? { if case .runTime(let value) = self { value } else { nil } }

  /// The same as an argument of a format, where it keeps no arguments that have their own. That
  /// bounds a text that is fed back into itself.
  var asArgument: Phrase {
    switch self {
    case .localized(var lookup):
      lookup.arguments = lookup.arguments.filter { $0.literal != nil }
      return .localized(lookup)
    case .runTime(var value):
      value.arguments = []
      return .runTime(value)
    case .joined(let pieces): return .joined(pieces.map(\.asArgument))
    case .literal, .system: return self
    }
  }
}
