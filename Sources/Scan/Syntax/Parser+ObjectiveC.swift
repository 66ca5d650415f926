/// Objective-C, read into the same shapes as Swift: `[a b:c d:e]` is `a.b(c, d: e)`.
extension Parser {
  mutating func objectiveCPrimary() -> Expression {
    let start = cursor.index
    if let group = cursor.takeGroup("[") {
      var inner = parser(for: group)
      return made(inner.message(), from: start)
    }
    if cursor.take("^") { return made(blockLiteral(), from: start) }
    if cursor.take("@"), let group = cursor.takeGroup("[") ?? cursor.takeGroup("{") {
      return made(collection(in: group), from: start)
    }
    while isAtCast { cursor.skip() }
    return cursor.index > start ? nested { $0.objectiveCPrimary() } : commonPrimary()
  }

  mutating func objectiveCStatement() -> [Statement] {
    let start = cursor.index
    if cursor.spelling == "{" || cursor.spelling == "@" {
      // Also `@try`, `@autoreleasepool`, and macros such as `@weakify(self)`.
      if cursor.take("@") { cursor.skip() }
      cursor.take("(")
      guard cursor.spelling == "{" else { return [] }
      return [.branch(Branch(kind: .if, clauses: [Branch.Clause(conditions: [], body: body())]))]
    }
    let keyword = cursor.spelling
    cursor.skip()
    switch keyword {
    case "if": return [.branch(cIf())]
    case "switch": return [.branch(cSwitch())]
    case "for", "while", "do": return [cLoop()]
    case "return": return [.return(cursor.spelling == ";" ? nil : expression())]
    case "break", "continue": return [.leave]
    default:
      cursor.index = start
      return cVariables() ?? [.expression(expression())]
    }
  }

  private var isAtCast: Bool {
    guard cursor.spelling == "(" else { return false }
    var ahead = cursor
    var inner = Cursor(cursor.file, ahead.takeGroup("(") ?? 0..<0)
    let isPointer = cursor.file[inner.end - 1].spelling == "*"
    let isBeforeValue =
      ahead.token.kind == .open || (ahead.token.kind == .word && ahead.peek(1).spelling != ":")
    return isPointer || (TypeName(c: &inner) != nil && inner.isAtEnd && isBeforeValue)
  }

  private mutating func message() -> Expression.Kind {
    let receiver = expression()
    let position = cursor.index
    guard let name = cursor.takeWord() else { return .other }
    var arguments: [Expression.Argument] = []
    var label: String?
    while cursor.take(":") || cursor.take(",") {
      arguments.append(Expression.Argument(label: label, value: expression()))
      label = cursor.takeWord()
    }
    let suffixes: [Expression.Suffix] = [.member(name, position: position), .call(arguments)]
    guard case .chain(let base, let earlier) = receiver.kind else {
      return .chain(receiver, suffixes)
    }
    return .chain(base, earlier + suffixes)
  }

  private mutating func blockLiteral() -> Expression.Kind {
    cursor.skip { $0.spelling == "(" || $0.spelling == "{" }
    let parameters = cursor.takeGroup("(").map { Parameter.cList(in: Cursor(cursor.file, $0)) }
    let body = cursor.takeGroup("{").map(Block.init)
    return .closure(parameters: parameters?.map(\.name) ?? [], body: body ?? .empty)
  }

  /// A block, or the one statement that stands for it.
  private mutating func body() -> Block {
    if let group = cursor.takeGroup("{") { return Block(span: group) }
    let start = cursor.index
    cursor.skip { $0.spelling == ";" || $0.spelling == "{" }
    cursor.skip()
    return Block(span: start..<cursor.index)
  }

  private mutating func parenthesised() -> Expression {
    var inner = parser(for: cursor.takeGroup("(") ?? 0..<0)
    return inner.expression()
  }

  private mutating func cIf() -> Branch {
    var clauses: [Branch.Clause] = []
    repeat {
      clauses.append(Branch.Clause(conditions: [.holds(parenthesised())], body: body()))
      guard cursor.take("else") else { return Branch(kind: .if, clauses: clauses) }
    } while cursor.take("if")
    return Branch(kind: .if, clauses: clauses + [Branch.Clause(conditions: [], body: body())])
  }

  private mutating func cSwitch() -> Branch {
    let subject = parenthesised()
    var inner = parser(for: body().span)
    var clauses: [Branch.Clause] = []
    var patterns: [Expression] = []
    while inner.skipToCase() {
      let isDefault = !inner.cursor.take("case")
      if !isDefault { patterns.append(inner.conditional()) }
      let body = inner.caseBody()
      if body.span.isEmpty { continue }
      let conditions: [Branch.Condition] = isDefault ? [] : [.matches(anyOf: patterns, subject)]
      clauses.append(Branch.Clause(conditions: conditions, body: body))
      patterns = []
    }
    return Branch(kind: .switch, clauses: clauses)
  }

  private mutating func cLoop() -> Statement {
    var head = parser(for: cursor.takeGroup("(") ?? 0..<0)
    head.cursor.skip { $0.spelling == "in" }
    let name = head.cursor.index - 1
    guard head.cursor.take("in") else { return .loop(pattern: nil, sequence: nil, body: body()) }
    let pattern = head.made(.binding(cursor.file.text(at: name)), from: name)
    return .loop(pattern: pattern, sequence: head.expression(), body: body())
  }

  /// `nil` if no declaration starts here.
  private mutating func cVariables() -> [Statement]? {
    var ahead = cursor
    guard let type = TypeName(c: &ahead), let first = Parameter.cName(&ahead, of: type),
      ["=", ";", ","].contains(ahead.spelling)
    else { return nil }
    cursor = ahead
    var variables: [Statement] = []
    var next: String? = first
    while let name = next {
      let pattern = made(.binding(name), from: cursor.index)
      variables.append(
        .variable(pattern: pattern, type: type, value: cursor.take("=") ? expression() : nil))
      guard cursor.take(",") else { break }
      cursor.take("*")
      next = cursor.takeWord()
    }
    return variables
  }
}
