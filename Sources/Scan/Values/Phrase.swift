/// A text as the code puts it together, before any catalogue is opened.
struct Phrase: Hashable, Sendable {
  indirect enum Piece: Hashable, Sendable {
    case literal(String, Origin = Origin())
    case lookup(Lookup)
    /// A word that iOS supplies, by its name in a spec.
    case system(String)
    case sample(Sample)
    case edited(Phrase, Edit)
    /// A mistake in the code that made it. It shows nothing.
    case flaw(Flaw, Position)
  }

  /// Where words are written, which is no part of their value.
  struct Origin: Hashable, Sendable {
    var position: Position?
    /// Whether the code says that they are not to be translated.
    var isMeant = false

    static func == (first: Origin, second: Origin) -> Bool { true }
    func hash(into hasher: inout Hasher) {}
  }

  enum Edit: Hashable, Sendable {
    case plain(Text.Edit)
    case replace(String, with: Phrase)
  }

  enum Flaw: Hashable, Sendable {
    case optional(name: String)
    case format(String)
  }

  /// No neighbours are both literals, and no literal is empty.
  private(set) var pieces: [Piece] = []
  /// About how many characters it takes to write down, with all that it holds.
  private(set) var weight = 0

  init() {}

  init(_ words: String, at position: Position? = nil) {
    self.init(.literal(words, Origin(position: position)))
  }

  init(_ piece: Piece) {
    append(piece)
  }

  init(joining parts: some Sequence<Phrase>) {
    for piece in parts.lazy.flatMap(\.pieces) { append(piece) }
  }

  /// Its characters, if it is wholly known.
  var string: String? {
    guard let first = pieces.first else { return "" }
    return if pieces.count == 1, case .literal(let words, _) = first { words } else { nil }
  }

  var lookup: Lookup? {
    if pieces.count == 1, case .lookup(let lookup) = pieces[0] { lookup } else { nil }
  }
  var identity: Identity {
    string.map { Identity("text").then($0) } ?? sample?.unknown.identity
      ?? Identity("phrase").then(hashValue)
  }

  var sample: Sample? {
    if pieces.count == 1, case .sample(let sample) = pieces[0] { sample } else { nil }
  }

  /// Its pieces, with those of what has been edited in its place.
  var leaves: [Piece] {
    pieces.flatMap { if case .edited(let inner, _) = $0 { inner.leaves } else { [$0] } }
  }

  /// Every sample in it, and in the arguments of its look-ups.
  var samples: [Sample] {
    leaves.flatMap { piece -> [Sample] in
      switch piece {
      case .sample(let sample): [sample]
      case .lookup(let lookup): (lookup.arguments ?? []).flatMap(\.phrase.samples)
      default: []
      }
    }
  }

  /// Whether the app itself has written some of its words.
  var hasWords: Bool {
    leaves.contains { piece in
      switch piece {
      case .literal(let words, _): words.contains(where: \.isLetter)
      case .lookup(let lookup): lookup.key.contains { $0.contains(where: \.isLetter) }
      case .sample(let sample): sample.mayBeKey
      default: false
      }
    }
  }

  /// The same, as words that the code means to leave untranslated.
  var meant: Phrase {
    var phrase = self
    for case (let number, .literal(let words, var origin)) in pieces.enumerated() {
      origin.isMeant = true
      phrase.pieces[number] = .literal(words, origin)
    }
    return phrase
  }

  private mutating func append(_ piece: Piece) {
    switch piece {
    case .literal(let words, _):
      weight += words.utf8.count
      guard !words.isEmpty else { return }
      if case .literal(let earlier, let origin)? = pieces.last {
        pieces[pieces.count - 1] = .literal(earlier + words, origin)
        return
      }
    case .lookup(let lookup):
      weight += (lookup.arguments ?? []).reduce(200) { $0 + $1.phrase.weight }
    case .sample(let sample): weight += sample.arguments.reduce(200) { $0 + $1.phrase.weight }
    case .edited(let inner, .replace(_, let other)): weight += 400 + inner.weight + other.weight
    case .edited(let inner, _): weight += 400 + inner.weight
    case .system, .flaw: weight += 200
    }
    pieces.append(piece)
  }
}

/// What the code asks of Foundation's `localizedString(forKey:value:table:)`.
struct Lookup: Hashable, Sendable {
  enum Table: Hashable, Sendable {
    case named(String)
    case unknown
  }

  enum Bundle: Hashable, Sendable {
    case main
    /// That of the target which has this file.
    case holding(String)
    case unknown
  }

  /// In several pieces where it was written with interpolations, whose types give the placeholders.
  var key: [String]
  var table = Table.named("Localizable")
  var bundle = Bundle.main
  /// The words that the code gives for when the key is missing, in pieces likewise.
  var defaultValue: [String]?
  /// `nil` until it is formatted.
  var arguments: [FormatArgument]?
  /// Whether it is formatted for the locale, as `String(localized:)` does.
  var usesLocale = false
  /// Whether its words are read as Markdown, as SwiftUI reads them.
  var isMarkdown = false
  /// For a key that is yet to be looked up, its type. The call that does so may name the table.
  var keyType: String?
  /// Whether a call such as `String(format:)` gave the arguments, so that they may not fit.
  var isFormattedByCall = false
  /// Whether its interpolations are made before the look-up, as `NSLocalizedString` has them.
  var isFilledFirst = false
  /// Whether a library looks it up, which may have fallbacks of its own.
  var isByLibrary = false
  /// Whether that library may have the key in a table of its own.
  var mayUseOwnTable = false
  /// Whether it may have arguments beyond those that were seen.
  var hasOpenArguments = false
  var origin = Phrase.Origin()
}

/// A value for a placeholder.
struct FormatArgument: Hashable, Sendable {
  var phrase: Phrase
  /// The placeholder that its type gives, such as `%lld`; `nil` where the type is not known.
  var specifier: String?
}

/// What stands in a text for a value that is not known.
struct Sample: Hashable, Sendable {
  var unknown: Unknown
  /// The names of what may be a generated accessor, such as `R.string.localizable.title`.
  var path: [String] = []
  var arguments: [FormatArgument] = []
  /// The placeholder that shows it, if a format does.
  var specifier: String?
  /// What this path has taken it to be, as after `if count == 1`.
  var assumed: String?

  /// Whether a catalogue may turn out to have it.
  var mayBeKey: Bool { !path.isEmpty || !unknown.keys.isEmpty }
}

/// A string literal with its interpolations.
struct StringLiteral {
  /// The characters before, between and after the interpolations.
  var pieces: [String]
  var arguments: [FormatArgument]
  var position: Position

  /// As a plain string.
  var phrase: Phrase {
    Phrase(
      joining: pieces.enumerated().flatMap { number, words in
        [Phrase(words, at: position)] + (arguments[safe: number].map { [$0.phrase] } ?? [])
      })
  }
}
