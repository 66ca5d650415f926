/// A place in a run of a file's tokens. It never moves past the run's end.
struct Cursor {
  let file: SourceFile
  var index: Int
  let end: Int

  init(_ file: SourceFile, _ range: Range<Int>) {
    self.file = file
    index = range.lowerBound
    end = range.upperBound
  }

  var isAtEnd: Bool { index >= end }
  var isSwift: Bool { file.language == .swift }
  var token: Token { peek(0) }
  var spelling: Spelling { token.spelling }
  var rest: Range<Int> { min(index, end)..<end }

  func peek(_ distance: Int) -> Token { index + distance < end ? file[index + distance] : .end }

  /// Steps over one token, or over a pair of brackets.
  mutating func skip() { index = min(file.index(after: index), end) }

  mutating func skip(until stops: (Token) -> Bool) {
    while !isAtEnd, !stops(token) { skip() }
  }

  @discardableResult
  mutating func take(_ wanted: Spelling) -> Bool {
    guard !isAtEnd, spelling == wanted else { return false }
    skip()
    return true
  }

  mutating func takeWord() -> String? {
    guard token.kind == .word else { return nil }
    index += 1
    return file.text(at: index - 1)
  }

  /// The tokens inside the next brackets, if they are of this kind.
  mutating func takeGroup(_ opening: Spelling) -> Range<Int>? {
    guard token.kind == .open, spelling == opening else { return nil }
    defer { skip() }
    return file.inside(index)
  }

  /// Steps over `<…>`, unless the `<` is a comparison.
  mutating func skipGenerics() {
    guard spelling == "<" else { return }
    var ahead = self
    var depth = 0
    for _ in 0..<ScanLimits.nesting {
      switch ahead.spelling {
      case "<": depth += 1
      case ">": depth -= 1
      case "{", "&&", "||", "=", "==", ";", "": return
      default: break
      }
      ahead.skip()
      guard depth > 0 else {
        index = ahead.index
        return
      }
    }
  }

  /// Steps over attributes such as `@MainActor` and `@available(…)`.
  mutating func skipAttributes() {
    while take("@") {
      repeat { skip() } while take(".")
      if !token.followsSpace { skipGenerics() }
      if !token.followsSpace { take("(") }
    }
  }
}
