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

  func made(_ kind: Expression.Kind, from start: Int) -> Expression {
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
      let appends = parser.cursor.take("+=")
      guard appends || parser.cursor.take("=") else { return left }
      let right = parser.expression()
      let value = appends ? parser.made(.operation(.add, [left, right]), from: start) : right
      return parser.made(.assignment(left, value), from: start)
    }
  }

  /// An expression that stops before any `=`.
  mutating func conditional() -> Expression {
    let start = cursor.index
    let condition = operation()
    guard cursor.take("?") else { return condition }
    if cursor.take(":") {
      return made(.operation(.coalesce, [condition, expression()]), from: start)
    }
    let first = expression()
    cursor.take(":")
    return made(.conditional(condition, then: first, otherwise: expression()), from: start)
  }

  private mutating func operation() -> Expression {
    let first = operand()
    guard var next = takeOperator() else { return first }
    var operands = [first]
    var operators: [Expression.Operator] = []
    while true {
      operators.append(next)
      operands.append(operand())
      guard let another = takeOperator() else { return Self.folding(operands[...], operators) }
      next = another
    }
  }

  /// Splits at the loosest operator. The one at an index follows the operand at that index.
  private static func folding(
    _ operands: ArraySlice<Expression>, _ operators: [Expression.Operator]
  ) -> Expression {
    let between = operators[operands.indices.dropLast()]
    var start = operands.startIndex
    guard let loosest = Expression.Operator.allCases.first(where: between.contains) else {
      return operands[start]
    }
    let first = operands[start].span.lowerBound
    var parts: [Expression] = []
    for index in operands.indices where index == between.endIndex || between[index] == loosest {
      parts.append(folding(operands[start...index], operators))
      start = index + 1
    }
    let span = first..<max(first, operands[start - 1].span.upperBound)
    return Expression(kind: .operation(loosest, parts), span: span)
  }

  private mutating func takeOperator() -> Expression.Operator? {
    guard cursor.token.kind == .sign else { return nil }
    let isPrefix = cursor.token.startsLine && !cursor.peek(1).followsSpace
    if cursor.isSwift, isPrefix { return nil }
    let found: Expression.Operator
    switch cursor.spelling {
    case "=", "+=", "?": return nil
    case "||": found = .or
    case "&&": found = .and
    case "==": found = .equal
    case "!=": found = .notEqual
    case ">": found = .greater
    case "<", "<=", ">=", "~=": found = .compare
    case "??": found = .coalesce
    case "+": found = .add
    default: found = .arithmetic
    }
    cursor.skip()
    // The rest of a longer operator, such as `===` or `<<`.
    while !cursor.token.followsSpace, cursor.take("=") || cursor.take("<") || cursor.take(">") {}
    return found
  }

  private mutating func operand() -> Expression {
    let start = cursor.index
    while cursor.isSwift, cursor.take("try") || cursor.take("await") {
      if !cursor.token.followsSpace { _ = cursor.take("?") || cursor.take("!") }
    }
    if cursor.token.kind == .sign, cursor.isSwift || cursor.spelling != "^" {
      let sign = cursor.spelling
      cursor.skip()
      let value = nested { $0.operand() }
      if sign == "&" || sign == "*" { return value }
      return made(sign == "!" ? .not(value) : .operation(.arithmetic, [value]), from: start)
    }
    let value = chain()
    var kind: Expression.Kind?
    while cursor.isSwift, cursor.spelling == "as" || cursor.spelling == "is" {
      let isTest = cursor.spelling == "is"
      cursor.skip()
      let canFail = !cursor.token.followsSpace && cursor.take("?")
      cursor.take("!")
      let type = TypeName(swift: &cursor)
      kind = isTest ? .operation(.compare, [value]) : .cast(value, type, canFail: canFail)
    }
    return kind.map { made($0, from: start) } ?? value
  }
}
