/// Reads statements and expressions from a run of tokens. It never fails: what it does not know
/// becomes `other`, and the brackets keep one mistake from spoiling what follows.
///
/// This file has the operators, which the two languages share.
struct Parser {
  var cursor: Cursor
  /// In a condition, a brace opens the body and is no trailing closure.
  var isInCondition = false
  /// After `let` in a pattern, every name is a new variable.
  var bindsNames = false
  private var depth = 0

  init(_ file: SourceFile, _ range: Range<Int>) {
    cursor = Cursor(file, range)
  }

  /// A parser for what a pair of brackets holds.
  func parser(for range: Range<Int>) -> Parser {
    var inner = Parser(cursor.file, range)
    inner.bindsNames = bindsNames
    inner.depth = depth
    return inner
  }

  /// It is mutating so that it sees the cursor as it is after `kind` has been parsed.
  mutating func made(_ kind: Expression.Kind, from start: Int) -> Expression {
    Expression(kind: kind, span: start..<max(start, cursor.index))
  }

  /// Runs `read`, or gives up on the rest of the run if it is nested past the limit.
  mutating func nested(_ read: (inout Parser) -> Expression) -> Expression {
    guard depth < ScanLimits.nesting else {
      cursor.index = cursor.end
      return made(.other, from: cursor.end)
    }
    depth += 1
    defer { depth -= 1 }
    return read(&self)
  }

  mutating func expression() -> Expression {
    nested { parser in
      let start = parser.cursor.index
      let left = parser.conditional()
      guard let (sign, length) = parser.sign(), Self.isAssignment(sign) else { return left }
      parser.cursor.index += length
      let right = parser.expression()
      let inner = sign == "=" ? nil : String(sign.dropLast())
      return parser.made(.assignment(left, operator: inner, right), from: start)
    }
  }

  /// An expression that stops before any `=`.
  mutating func conditional() -> Expression {
    let start = cursor.index
    let condition = operation()
    guard cursor.take("?") else { return condition }
    if cursor.take(":") {
      return made(.operation([condition, expression()], ["??"]), from: start)
    }
    let first = expression()
    cursor.take(":")
    return made(.conditional(condition, then: first, otherwise: expression()), from: start)
  }

  /// The operator that starts here, with its number of tokens. The tokenizer cuts long ones up.
  func sign() -> (text: String, length: Int)? {
    guard cursor.token.kind == .sign else { return nil }
    var length = 1
    while length < 4, cursor.peek(length).kind == .sign, !cursor.peek(length).followsSpace {
      length += 1
    }
    let text = (0..<length).map { cursor.file.text(at: cursor.index + $0) }.joined()
    let standsAlone = cursor.isSwift && cursor.peek(length).followsSpace
    let isWhole = standsAlone || Self.precedences[text] != nil
    return isWhole ? (text, length) : (cursor.file.text(at: cursor.index), 1)
  }

  /// The higher binds tighter. An operator of the app's own is the loosest.
  private static let precedences: [String: Int] = Dictionary(
    uniqueKeysWithValues: [
      "||", "&&", "== != < > <= >= === !== ~=", "??", "... ..<", "+ - | ^ &+ &-", "* / % & &*",
      "<< >>",
    ].enumerated().flatMap { rank, signs in
      signs.split(separator: " ").map { (String($0), rank + 1) }
    })

  private static func isAssignment(_ sign: String) -> Bool {
    sign.hasSuffix("=") && precedences[sign] == nil
  }

  private mutating func operation() -> Expression {
    var operands = [operand()]
    var signs: [String] = []
    while let (sign, length) = sign(), sign != "?", !Self.isAssignment(sign) {
      let isPrefix = cursor.token.startsLine && !cursor.peek(length).followsSpace
      if cursor.isSwift, isPrefix { break }
      cursor.index += length
      signs.append(sign)
      operands.append(operand())
    }
    return signs.isEmpty ? operands[0] : Self.folding(operands[...], signs)
  }

  /// Splits at the loosest operators. The one at an index follows the operand at that index.
  private static func folding(_ operands: ArraySlice<Expression>, _ signs: [String]) -> Expression {
    let between = operands.indices.dropLast()
    var start = operands.startIndex
    guard let loosest = between.map({ precedences[signs[$0]] ?? 0 }).min() else {
      return operands[start]
    }
    let first = operands[start].span.lowerBound
    let cuts = between.filter { precedences[signs[$0]] ?? 0 == loosest }
    var parts: [Expression] = []
    for index in cuts + [between.upperBound] {
      parts.append(folding(operands[start...index], signs))
      start = index + 1
    }
    let span = first..<max(first, operands[start - 1].span.upperBound)
    return Expression(kind: .operation(parts, cuts.map { signs[$0] }), span: span)
  }

  private mutating func operand() -> Expression {
    let start = cursor.index
    while cursor.isSwift, cursor.take("await") {}
    if cursor.isSwift, cursor.take("try") {
      let isOptional = !cursor.token.followsSpace && cursor.take("?")
      if !cursor.token.followsSpace { cursor.take("!") }
      return made(.try(nested { $0.operand() }, isOptional: isOptional), from: start)
    }
    if let (sign, length) = sign(), cursor.isSwift || sign != "^" {
      cursor.index += length
      // As in `reduce(0, +)`.
      if cursor.isAtEnd || cursor.spelling == "," { return made(.name(sign), from: start) }
      let value = nested { $0.operand() }
      return sign == "*" ? value : made(.prefix(sign, value), from: start)
    }
    var value = chain()
    var casts = 0
    while cursor.isSwift,
      cursor.spelling == "as" || (cursor.spelling == "is" && !cursor.token.startsLine)
    {
      let isTest = cursor.spelling == "is"
      cursor.skip()
      let canFail = !cursor.token.followsSpace && cursor.take("?")
      cursor.take("!")
      let type = TypeName(swift: &cursor)
      casts += 1
      guard casts < 8 else { continue }
      value = made(.cast(value, type, isTest ? .test : canFail ? .optional : .certain), from: start)
    }
    return value
  }
}
