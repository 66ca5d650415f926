/// Objective-C, read into the same shapes as Swift: `[a b:c d:e]` is `a.b(c, d: e)`.
extension Parser {
  mutating func objectiveCPrimary() -> Expression {
    let start = cursor.index
    if let group = cursor.takeGroup("[") {
      var inner = parser(for: group)
      return made(inner.message(), from: start)
    }
    if cursor.take("^") { return made(blockLiteral(), from: start) }
    if cursor.take("@") {
      if cursor.spelling == "available" { return macro(from: start) }
      if let group = cursor.takeGroup("[") ?? cursor.takeGroup("{") {
        return made(collection(in: group), from: start)
      }
      let boxed = commonPrimary()
      return made(.cast(boxed, TypeName("NSNumber"), .certain), from: start)
    }
    while isAtCast { cursor.skip() }
    return cursor.index > start ? nested { $0.objectiveCPrimary() } : commonPrimary()
  }

  mutating func objectiveCStatement() -> [Statement.Kind] {
    let start = cursor.index
    if cursor.spelling == "{" || cursor.spelling == "@" {
      // Also `@try`, `@autoreleasepool`, and macros such as `@weakify(self)`.
      if cursor.take("@") { cursor.skip() }
      cursor.take("(")
      guard cursor.spelling == "{" else { return [] }
      let isHandler = cursor.file[start + 1].spelling == "catch"
      let conditions: [Branch.Condition] = isHandler ? [.holds(made(.other, from: start))] : []
      return [
        .branch(Branch(kind: .if, clauses: [Branch.Clause(conditions: conditions, body: body())]))
      ]
    }
    let keyword = cursor.spelling
    cursor.skip()
    switch keyword {
    case "if": return [.branch(cIf())]
    case "switch": return [.branch(cSwitch())]
    case "for": return cFor()
    case "while": return [.loop(Loop(kind: .while([.holds(parenthesised())]), body: body()))]
    case "do":
      let body = body()
      cursor.take("while")
      return [.loop(Loop(kind: .while([.holds(parenthesised())], runsFirst: true), body: body))]
    case "return": return [.return(cursor.spelling == ";" ? nil : expression())]
    case "break": return [.break(label: nil)]
    case "continue": return [.continue(label: nil)]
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
    let suffixes = [
      Expression.Suffix(kind: .member(name), position: position),
      Expression.Suffix(kind: .call(arguments), position: position + 1),
    ]
    guard case .chain(let base, let earlier) = receiver.kind else {
      return .chain(receiver, suffixes)
    }
    return .chain(base, earlier + suffixes)
  }

  private mutating func blockLiteral() -> Expression.Kind {
    cursor.skip { $0.spelling == "(" || $0.spelling == "{" }
    let parameters = cursor.takeGroup("(").map { Parameter.cList(in: Cursor(cursor.file, $0)) }
    let body = cursor.takeGroup("{").map(Block.init)
    return .closure(ClosureSyntax(parameters: parameters ?? [], body: body ?? .empty))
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
      let conditions: [Branch.Condition] = isDefault ? [] : [.matches(anyOf: patterns, nil)]
      clauses.append(Branch.Clause(conditions: conditions, body: body))
      patterns = []
    }
    return Branch(kind: .switch(subject), clauses: clauses)
  }

  private mutating func cFor() -> [Statement.Kind] {
    var head = parser(for: cursor.takeGroup("(") ?? 0..<0)
    var ahead = head
    ahead.cursor.skip { $0.spelling == "in" }
    let name = ahead.cursor.index - 1
    if ahead.cursor.take("in") {
      let pattern = ahead.made(.binding(cursor.file.text(at: name)), from: name)
      let kind = Loop.Kind.each(pattern: pattern, in: ahead.expression(), where: nil)
      return [.loop(Loop(kind: kind, body: body()))]
    }
    let first = head.cVariables() ?? []
    head.cursor.skip { $0.spelling == ";" }
    head.cursor.skip()
    let test = head.expression()
    head.cursor.take(";")
    let loop = Loop(
      kind: .while([.holds(test)], first: first.first, step: head.expression()), body: body())
    return [.loop(loop)]
  }

  /// `nil` if no declaration starts here.
  private mutating func cVariables() -> [Statement.Kind]? {
    var ahead = cursor
    guard let type = TypeName(c: &ahead), let first = Parameter.cName(&ahead, of: type),
      ["=", ";", ","].contains(ahead.spelling)
    else { return nil }
    cursor = ahead
    var variables: [Statement.Kind] = []
    var next: String? = first
    while let name = next {
      let pattern = made(.binding(name), from: cursor.index - 1)
      variables.append(
        .variable(pattern: pattern, type: type, value: cursor.take("=") ? expression() : nil))
      guard cursor.take(",") else { break }
      cursor.take("*")
      next = cursor.takeWord()
    }
    return variables
  }
}
