/// Names, literals and brackets, and the members and calls that follow them.
extension Parser {
  mutating func chain() -> Expression {
    let start = cursor.index
    var base = cursor.isSwift ? swiftPrimary() : objectiveCPrimary()
    var suffixes: [Expression.Suffix] = []
    // Parentheses end an optional chain in Swift, and mean nothing in a message.
    if !cursor.isSwift, case .chain(let first, let earlier) = base.kind {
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
      return made(
        items.count == 1 ? items[0].value.kind : .tuple(items),
        from: items.count == 1 ? min(items[0].value.span.lowerBound, cursor.index) : start)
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
    let isBound =
      bindsNames && text != "_" && (!text.isCapitalized || ![".", "("].contains(cursor.spelling))
    return made(isBound ? .binding(text) : .name(text), from: start)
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
    if inner.cursor.spelling == ":" { return .dictionary([]) }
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

  mutating func readSuffix(into suffixes: inout [Expression.Suffix]) -> Bool {
    let token = cursor.token
    let isJoined = !cursor.isSwift || !token.startsLine
    var position = cursor.index
    let kind: Expression.Suffix.Kind
    switch token.spelling {
    case ".", "->":
      guard [.word, .number].contains(cursor.peek(1).kind) else { return false }
      position += 1
      kind = .member(cursor.file.text(at: position))
      cursor.index += 2
      if cursor.isSwift, !cursor.token.followsSpace { cursor.skipGenerics() }
    // The `(_:)` of a method's full name.
    case "(" where cursor.file[Int(token.partner) - 1].spelling == ":":
      cursor.skip()
      return true
    case "(" where isJoined:
      let inside = cursor.takeGroup("(").map(arguments) ?? []
      kind = .call(inside + trailingClosures())
    case "[" where isJoined: kind = .index(cursor.takeGroup("[").map(arguments) ?? [])
    case "{":
      let closures = trailingClosures()
      guard !closures.isEmpty else { return false }
      kind = .call(closures)
    default:
      guard token.kind == .sign, isPostfix else { return false }
      kind = .sign(cursor.file.text(at: position))
      cursor.skip()
    }
    suffixes.append(Expression.Suffix(kind: kind, position: position))
    return true
  }

  private var isPostfix: Bool {
    guard cursor.isSwift else { return cursor.spelling == "++" || cursor.spelling == "--" }
    guard !cursor.token.followsSpace else { return false }
    let next = cursor.peek(1)
    return cursor.spelling == "?" || cursor.spelling == "!" || next.followsSpace
      || [",", ":", ";"].contains(next.spelling)
  }
}

extension String {
  /// Whether it is spelled as types are.
  var isCapitalized: Bool { unicodeScalars.first?.properties.isUppercase == true }
}
