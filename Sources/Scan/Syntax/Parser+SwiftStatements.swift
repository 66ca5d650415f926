/// Swift's statements.
extension Parser {
  /// Every statement of the run, in either language.
  mutating func statements() -> [Statement] {
    var statements: [Statement] = []
    while !cursor.isAtEnd {
      let start = cursor.index
      if cursor.take(";") { continue }
      let isLabelled = cursor.peek(1).spelling == ":" && cursor.peek(2).kind == .word
      let label = isLabelled ? cursor.takeWord() : nil
      if label != nil { cursor.skip() }
      let kinds = cursor.isSwift ? swiftStatement() : objectiveCStatement()
      if cursor.index == start { cursor.skip() }
      // A declaration of several variables is cut where each starts.
      var starts = kinds.map { kind in
        if case .variable(let pattern, _, _) = kind {
          min(pattern.span.lowerBound, cursor.index)
        } else {
          cursor.index
        }
      }
      starts = [start] + starts.dropFirst().map { max(start, $0) } + [cursor.index]
      for (number, kind) in kinds.enumerated() {
        let span = starts[number]..<max(starts[number], starts[number + 1])
        statements.append(Statement(kind: kind, span: span, label: label))
      }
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
      let conditions = inner.cursor.take("case") ? inner.patterns() : []
      clauses.append(Branch.Clause(conditions: conditions, body: inner.caseBody()))
    }
    return Branch(kind: .switch(subject), clauses: clauses)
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
    let isBeforeAttribute = cursor.file[cursor.index - 2].spelling == "@"
    return Block(span: start..<max(start, cursor.index - (isBeforeAttribute ? 2 : 0)))
  }

  private mutating func swiftStatement() -> [Statement.Kind] {
    let head = cursor.index
    cursor.skipAttributes()
    let hasAttributes = cursor.index > head
    if ["let", "var"].contains(cursor.peek(1).spelling), !cursor.peek(1).startsLine {
      _ =
        cursor.take("weak") || cursor.take("lazy") || cursor.take("async") || cursor.take("unowned")
    }
    let keyword = cursor.spelling
    let start = cursor.index
    cursor.skip()
    switch keyword {
    case "let", "var": return variables(areWrapped: hasAttributes)
    case "if": return [.branch(swiftIf())]
    case "switch": return [.branch(swiftSwitch())]
    case "guard":
      let passing = Branch.Clause(
        conditions: conditions(), body: Block(span: cursor.index..<cursor.index))
      cursor.take("else")
      let failing = Branch.Clause(conditions: [], body: block())
      return [.branch(Branch(kind: .guard, clauses: [passing, failing]))]
    case "do": return [attempt()]
    case "defer": return [.defer(block())]
    case "for": return [.loop(forLoop())]
    case "while": return [.loop(Loop(kind: .while(conditions()), body: block()))]
    case "repeat":
      let body = block()
      cursor.take("while")
      return [.loop(Loop(kind: .while([.holds(expression())], runsFirst: true), body: body))]
    case "return":
      return [.return(cursor.isAtEnd || cursor.spelling == ";" ? nil : expression())]
    case "break": return [.break(label: cursor.token.startsLine ? nil : cursor.takeWord())]
    case "continue": return [.continue(label: cursor.token.startsLine ? nil : cursor.takeWord())]
    case "fallthrough": return [.fallthrough]
    case "throw": return [.throw(expression())]
    case "func":
      var reader = SwiftDeclarations(Cursor(cursor.file, start..<cursor.end), head: head)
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

  private mutating func block() -> Block {
    Block(span: cursor.takeGroup("{") ?? cursor.index..<cursor.index)
  }

  private mutating func variables(areWrapped: Bool) -> [Statement.Kind] {
    var variables: [Statement.Kind] = []
    repeat {
      let names = pattern(binding: true)
      let type = cursor.take(":") ? TypeName(swift: &cursor) : nil
      var value = cursor.take("=") ? expression() : nil
      if value == nil, cursor.spelling == "{" {
        let call = Expression.Suffix(kind: .call([]), position: cursor.index)
        value = made(.chain(swiftPrimary(), [call]), from: names.span.lowerBound)
      }
      // A property wrapper supplies the value itself.
      if value == nil, areWrapped { value = made(.other, from: names.span.lowerBound) }
      variables.append(.variable(pattern: names, type: type, value: value))
    } while cursor.take(",")
    return variables
  }

  private mutating func condition() -> Expression { pattern(binding: false) }

  /// Those of a `case` or a `catch`.
  private mutating func patterns() -> [Branch.Condition] {
    var patterns: [Expression] = []
    repeat { patterns.append(pattern(binding: false)) } while cursor.take(",")
    return [.matches(anyOf: patterns, nil)] + (cursor.take("where") ? [.holds(condition())] : [])
  }

  private mutating func conditions() -> [Branch.Condition] {
    var conditions: [Branch.Condition] = []
    repeat {
      if cursor.take("case") {
        let wanted = pattern(binding: false)
        cursor.take("=")
        conditions.append(.matches(anyOf: [wanted], condition()))
      } else if cursor.take("let") || cursor.take("var") {
        let start = cursor.index
        var names = pattern(binding: true)
        let same = made(.name(cursor.file.text(at: start)), from: start)
        if cursor.take(":") {
          let type = TypeName(swift: &cursor)
          names = made(.cast(names, type, .certain), from: start)
        }
        conditions.append(.unwraps(pattern: names, cursor.take("=") ? condition() : same))
      } else {
        conditions.append(.holds(condition()))
      }
    } while cursor.take(",")
    return conditions
  }

  private mutating func attempt() -> Statement.Kind {
    cursor.skip { $0.spelling == "{" }
    let body = block()
    var catches: [Branch.Clause] = []
    while cursor.take("catch") {
      let error = made(.binding("error"), from: cursor.index)
      let conditions = cursor.spelling == "{" ? [.matches(anyOf: [error], nil)] : patterns()
      catches.append(Branch.Clause(conditions: conditions, body: block()))
    }
    return .attempt(body, catches: catches)
  }

  private mutating func forLoop() -> Loop {
    while cursor.take("try") || cursor.take("await") {}
    let names = pattern(binding: !cursor.take("case"))
    cursor.skip { $0.spelling == "in" || $0.spelling == "{" }
    let sequence = cursor.take("in") ? condition() : made(.other, from: cursor.index)
    let filter = cursor.take("where") ? condition() : nil
    cursor.skip { $0.spelling == "{" }
    return Loop(kind: .each(pattern: names, in: sequence, where: filter), body: block())
  }
}
