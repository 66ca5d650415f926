/// Names, literals and brackets, and the members and calls that follow them.
extension Parser {
  mutating func chain() -> Expression {
    let start = cursor.index
    var base = cursor.isSwift ? swiftPrimary() : objectiveCPrimary()
    var suffixes: [Expression.Suffix] = []
    if case .chain(let first, let earlier) = base.kind {
      base = first
      suffixes = earlier
    }
    while readSuffix(into: &suffixes) {}
    return suffixes.isEmpty ? base : made(.chain(base, suffixes), from: start)
  }

  /// What the two languages write alike.
  mutating func commonPrimary() -> Expression {
    let start = cursor.index
    if cursor.spelling == "\"" { return made(.string(stringPieces()), from: start) }
    if let group = cursor.takeGroup("(") {
      let items = arguments(in: group)
      return items.count == 1 ? items[0].value : made(.tuple(items), from: start)
    }
    let token = cursor.token
    cursor.skip()
    switch token.spelling {
    case "nil", "NULL": return made(.null, from: start)
    case "true", "YES": return made(.bool(true), from: start)
    case "false", "NO": return made(.bool(false), from: start)
    default: break
    }
    let text = cursor.file.text(at: start)
    if token.kind == .number { return made(.number(text), from: start) }
    guard token.kind == .word else { return made(.other, from: start) }
    if cursor.isSwift, !cursor.token.followsSpace { cursor.skipGenerics() }
    return made(bindsNames && !text.isCapitalized ? .binding(text) : .name(text), from: start)
  }

  func arguments(in range: Range<Int>) -> [Expression.Argument] {
    var inner = parser(for: range)
    var arguments: [Expression.Argument] = []
    while !inner.cursor.isAtEnd {
      let label = inner.cursor.peek(1).spelling == ":" ? inner.cursor.takeWord() : nil
      if label != nil { inner.cursor.skip() }
      arguments.append(Expression.Argument(label: label, value: inner.expression()))
      inner.cursor.skip { $0.spelling == "," }
      inner.cursor.skip()
    }
    return arguments
  }

  /// An array or a dictionary.
  func collection(in range: Range<Int>) -> Expression.Kind {
    var inner = parser(for: range)
    var items: [Expression] = []
    var pairs: [(key: Expression, value: Expression)] = []
    while !inner.cursor.isAtEnd {
      let item = inner.expression()
      if inner.cursor.take(":") {
        pairs.append((item, inner.expression()))
      } else {
        items.append(item)
      }
      inner.cursor.skip { $0.spelling == "," }
      inner.cursor.skip()
    }
    return pairs.isEmpty ? .list(items) : .dictionary(pairs)
  }

  private mutating func readSuffix(into suffixes: inout [Expression.Suffix]) -> Bool {
    let token = cursor.token
    let isJoined = !cursor.isSwift || !token.startsLine
    switch token.spelling {
    case ".", "->":
      guard [.word, .number].contains(cursor.peek(1).kind) else { return false }
      suffixes.append(.member(cursor.file.text(at: cursor.index + 1), position: cursor.index + 1))
      cursor.index += 2
      if cursor.isSwift, !cursor.token.followsSpace { cursor.skipGenerics() }
    // The `(_:)` of a method's full name.
    case "(" where cursor.peek(2).spelling == ":" && cursor.peek(3).spelling == ")": cursor.skip()
    case "(" where isJoined:
      let inside = cursor.takeGroup("(").map(arguments) ?? []
      suffixes.append(.call(inside + trailingClosures()))
    case "[" where isJoined:
      let key = cursor.takeGroup("[").flatMap { arguments(in: $0).first?.value }
      suffixes.append(.index(key ?? made(.other, from: cursor.index)))
    case "{":
      let closures = trailingClosures()
      guard !closures.isEmpty else { return false }
      suffixes.append(.call(closures))
    case "?", "!", "...":
      guard cursor.isSwift, !token.followsSpace else { return false }
      if token.spelling == "...", [.word, .number].contains(cursor.peek(1).kind) { return false }
      cursor.skip()
    case "++", "--": cursor.skip()
    default: return false
    }
    return true
  }
}

extension String {
  /// Whether it is spelled as types are.
  var isCapitalized: Bool { unicodeScalars.first?.properties.isUppercase == true }
}
