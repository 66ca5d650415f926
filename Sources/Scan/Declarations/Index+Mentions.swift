/// A token of a file.
struct Position: Hashable, Sendable {
  var file: SourceFile
  var token: Int

  var location: FileLocation { FileLocation(file: file.path, line: file.line(of: token)) }

  static func == (first: Position, second: Position) -> Bool {
    first.file === second.file && first.token == second.token
  }

  func hash(into hasher: inout Hasher) { hasher.combine(token) }
}

/// A token, in the declaration whose code holds it.
struct Place: Hashable, Sendable {
  var declaration: Declaration
  var position: Int

  var file: SourceFile { declaration.file }
  var word: String { file.text(at: position) }
  var location: FileLocation { Position(file: file, token: position).location }
}

extension Index {
  /// Where code has each of some words, in the order of the files. It is one pass over every
  /// token, so ask for many words at once.
  func mentions(of words: Set<Spelling>) -> [Spelling: [Place]] {
    guard !words.isEmpty else { return [:] }
    var isPossible = [Bool](repeating: false, count: 1 << 16)
    for word in words { isPossible[word.bucket] = true }
    var places: [Spelling: [Place]] = [:]
    for unit in units {
      for (position, token) in unit.file.tokens.enumerated()
      where isPossible[token.spelling.bucket] && words.contains(token.spelling) {
        guard let declaration = unit.declaration(around: position) else { continue }
        places[token.spelling, default: []]
          .append(Place(declaration: declaration, position: position))
      }
    }
    return places
  }
}
