/// Swift's statements.
extension Parser {
  /// Every statement of the run, in either language.
  mutating func statements() -> [Statement] {
    var statements: [Statement] = []
    while !cursor.isAtEnd {
      let start = cursor.index
      if cursor.take(";") { continue }
      statements += cursor.isSwift ? swiftStatement() : objectiveCStatement()
      if cursor.index == start { cursor.skip() }
    }
    return statements
  }

  /// What follows `if`.
  mutating func swiftIf() -> Branch {
    var clauses: [Branch.Clause] = []
    repeat {
      clauses.append(Branch.Clause(conditions: conditions(), body: block()))
      guard cursor.take("else") else { return Branch(kind: .if, clauses: clauses) }
    } while cursor.take("if")
    return Branch(kind: .if, clauses: clauses + [Branch.Clause(conditions: [], body: block())])
  }

  /// What follows `switch`.
  mutating func swiftSwitch() -> Branch {
    let subject = condition()
    var inner = parser(for: block().span)
    var clauses: [Branch.Clause] = []
    while inner.skipToCase() {
      var conditions: [Branch.Condition] = []
      if inner.cursor.take("case") {
        var patterns: [Expression] = []
        repeat { patterns.append(inner.pattern(binding: false)) } while inner.cursor.take(",")
        conditions = [.matches(anyOf: patterns, subject)]
        if inner.cursor.take("where") { conditions.append(.holds(inner.conditional())) }
      }
      clauses.append(Branch.Clause(conditions: conditions, body: inner.caseBody()))
    }
    return Branch(kind: .switch, clauses: clauses)
  }

  /// Moves to the next `case` or `default` of a `switch`, if there is one.
  mutating func skipToCase() -> Bool {
    while !cursor.isAtEnd {
      let before = cursor.file[cursor.index - 1].spelling
      if cursor.spelling == "case" || cursor.spelling == "default",
        ![".", "if", "guard", "for", "while", ","].contains(before)
      {
        return true
      }
      cursor.skip()
    }
    return false
  }

  /// The statements from the next colon to the next case.
  mutating func caseBody() -> Block {
    cursor.skip { $0.spelling == ":" }
    cursor.skip()
    let start = cursor.index
    _ = skipToCase()
    return Block(span: start..<cursor.index)
  }

  private mutating func swiftStatement() -> [Statement] {
    cursor.skipAttributes()
    let keyword = cursor.spelling
    let start = cursor.index
    cursor.skip()
    switch keyword {
    case "let", "var": return variables()
    case "if": return [.branch(swiftIf())]
    case "switch": return [.branch(swiftSwitch())]
    case "guard":
      let passing = Branch.Clause(conditions: conditions(), body: .empty)
      cursor.take("else")
      let failing = Branch.Clause(conditions: [], body: block())
      return [.branch(Branch(kind: .guard, clauses: [passing, failing]))]
    case "do", "defer": return [.branch(attempt())]
    case "for": return [forLoop()]
    case "while", "repeat":
      cursor.skip { $0.spelling == "{" || $0.startsLine }
      return [.loop(pattern: nil, sequence: nil, body: block())]
    case "return":
      return [.return(cursor.isAtEnd || cursor.spelling == ";" ? nil : expression())]
    case "break", "continue": return [.leave]
    case "throw": return [.expression(expression()), .throw]
    case "func":
      var reader = SwiftDeclarations(Cursor(cursor.file, start..<cursor.end))
      defer { cursor.index = reader.cursor.index }
      return reader.function().map { [.function($0)] } ?? []
    case "struct", "class", "enum":
      cursor.skip { $0.spelling == "{" }
      cursor.skip()
      return []
    default:
      cursor.index = start
      return [.expression(expression())]
    }
  }

  private mutating func block() -> Block { cursor.takeGroup("{").map(Block.init) ?? .empty }

  private mutating func variables() -> [Statement] {
    var variables: [Statement] = []
    repeat {
      let names = pattern(binding: true)
      let type = cursor.take(":") ? TypeName(swift: &cursor) : nil
      var value = cursor.take("=") ? expression() : nil
      if value == nil, cursor.spelling == "{" {
        value = made(.chain(swiftPrimary(), [.call([])]), from: names.span.lowerBound)
      }
      variables.append(.variable(pattern: names, type: type, value: value))
    } while cursor.take(",")
    return variables
  }

  private mutating func condition() -> Expression { pattern(binding: false) }

  private mutating func conditions() -> [Branch.Condition] {
    var conditions: [Branch.Condition] = []
    repeat {
      if cursor.take("case") {
        let wanted = pattern(binding: false)
        cursor.take("=")
        conditions.append(.matches(anyOf: [wanted], condition()))
      } else if cursor.take("let") || cursor.take("var") {
        let start = cursor.index
        let names = pattern(binding: true)
        if cursor.take(":") { _ = TypeName(swift: &cursor) }
        let same = made(.name(cursor.file.text(at: start)), from: start)
        conditions.append(.unwraps(pattern: names, cursor.take("=") ? condition() : same))
      } else {
        conditions.append(.holds(condition()))
      }
    } while cursor.take(",")
    return conditions
  }

  /// Whether the body of a `do` throws is a condition like any other.
  private mutating func attempt() -> Branch {
    var clauses = [Branch.Clause(conditions: [], body: block())]
    while cursor.take("catch") {
      clauses[clauses.count - 1].conditions = [.holds(made(.other, from: cursor.index))]
      cursor.skip { $0.spelling == "{" }
      clauses.append(Branch.Clause(conditions: [], body: block()))
    }
    return Branch(kind: .if, clauses: clauses)
  }

  private mutating func forLoop() -> Statement {
    while cursor.take("try") || cursor.take("await") || cursor.take("case") {}
    let names = pattern(binding: true)
    cursor.skip { $0.spelling == "in" || $0.spelling == "{" }
    let sequence = cursor.take("in") ? condition() : nil
    cursor.skip { $0.spelling == "{" }
    return .loop(pattern: names, sequence: sequence, body: block())
  }
}
