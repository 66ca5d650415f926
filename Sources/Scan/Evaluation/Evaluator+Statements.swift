/// Statements, and the steering that takes a path to its target.
extension Evaluator {
  private enum Flow {
    case next
    case returned(Value)
    /// By `break` or `continue`.
    case left
  }

  /// What a body returns. With no `return` that is its one expression, or a list of them as a
  /// result builder would make.
  func value(of block: Block, in scope: Scope) -> Value {
    var results: [Value] = []
    if case .returned(let value) = run(block, in: scope, results: &results) { return value }
    return results.count == 1 ? results[0] : .list(results)
  }

  func value(of branch: Branch, in scope: Scope) -> Value {
    var results: [Value] = []
    _ = run(branch, in: scope, results: &results)
    return results.last ?? .null
  }

  private func run(_ block: Block, in scope: Scope, results: inout [Value]) -> Flow {
    let statements = block.statements(in: scope.frame.file)
    for case .function(let function) in statements {
      scope.variables[function.name] = Scope.Variable(
        value: .function(function, receiver: nil, scope))
    }
    for statement in statements {
      if case .expression(let expression) = statement, scope.frame.leads(through: block.span),
        !matters(Branch.Clause(conditions: [], body: Block(span: expression.span)), in: scope.frame)
      {
        continue
      }
      guard !isHalted, scope.frame.assigned == nil,
        let flow = bounded({ run(statement, in: scope, results: &results) })
      else { return .returned(.unknown(Unknown(identity: scope.identity))) }
      // Where both sides of an `#if` are kept, the target may follow a `return`.
      if scope.frame.isForced, scope.frame.leads(through: block.span) { continue }
      guard case .next = flow else { return flow }
    }
    return .next
  }

  private func run(_ statement: Statement, in scope: Scope, results: inout [Value]) -> Flow {
    switch statement {
    case .expression(let expression):
      let value = evaluate(expression, in: scope)
      if case .assignment = expression.kind { break }
      results.append(value)
    case .variable(let pattern, let written, let expression):
      let type = resolved(written, in: scope.frame)
      let value = expression.map { coerce(evaluate($0, in: scope), to: type, in: scope) }
      bind(pattern, to: value ?? .null, type: type, in: scope)
    case .function(let function):
      guard scope.frame.leads(through: function.span) else { break }
      _ = apply(.function(function, receiver: nil, scope), to: [])
    case .branch(let branch):
      guard
        branch.kind == .guard || branch.clauses.contains(where: { matters($0, in: scope.frame) })
      else { break }
      return run(branch, in: scope, results: &results)
    case .loop(let pattern, let sequence, let body):
      guard matters(Branch.Clause(conditions: [], body: body), in: scope.frame) else { break }
      let items = sequence.map { elements(of: evaluate($0, in: scope)) } ?? [.null]
      for item in items {
        let inner = makeScope(
          scope.frame, parent: scope, identity: scope.identity.then(item.identity))
        if let pattern { bind(pattern, to: item, type: nil, in: inner) }
        if case .returned(let value) = run(body, in: inner, results: &results) {
          return .returned(value)
        }
      }
    case .return(let expression):
      return .returned(expression.map { evaluate($0, in: scope) } ?? .null)
    case .leave: return .left
    case .throw: return .returned(.unknown(Unknown(identity: scope.identity)))
    }
    return .next
  }

  private func run(_ branch: Branch, in scope: Scope, results: inout [Value]) -> Flow {
    let frame = scope.frame
    let wanted = branch.clauses.firstIndex { frame.leads(through: $0.body.span) }
    let isAvoided = branch.clauses.map { leavesTheRoute($0.body, of: branch, in: frame) }
    let isExhaustive = branch.kind == .switch || branch.clauses.last?.conditions.isEmpty == true
    let lastChance = isExhaustive ? isAvoided.lastIndex(of: false) ?? isAvoided.count - 1 : nil
    for (number, clause) in branch.clauses.enumerated() {
      let required =
        wanted.map { $0 == number }
        ?? (number == lastChance ? true : isAvoided[number] ? false : nil)
      let inner =
        branch.kind == .guard ? scope : makeScope(frame, parent: scope, identity: scope.identity)
      let isForced = frame.isForced && frame.target != nil && required != nil
      let holds = self.holds(clause.conditions, required: required, isForced: isForced, in: inner)
      guard isForced ? required == true : holds else { continue }
      let flow = run(clause.body, in: inner, results: &results)
      if branch.kind == .switch, case .left = flow { return .next }
      return flow
    }
    return .next
  }

  /// On the way to a target, code that neither holds it nor changes a variable is passed over.
  private func matters(_ clause: Branch.Clause, in frame: Frame) -> Bool {
    guard let target = frame.target else { return true }
    let file = frame.file
    let isCondition = clause.conditions.contains { $0.expression.span.contains(target) }
    return isCondition || clause.body.span.contains(target)
      || clause.body.span.contains { position in
        switch file[position].spelling {
        case "=": !["let", "var", "*"].contains(file[position - 2].spelling)
        case "+=", "init", "append", "insert", "addObject", "appendString", "appendFormat": true
        default: false
        }
      }
  }

  /// Whether a body ends the function before its alert is made, or before it is finished.
  private func leavesTheRoute(_ body: Block, of branch: Branch, in frame: Frame) -> Bool {
    guard frame.target != nil || !frame.steps.isEmpty else { return false }
    switch body.statements(in: frame.file).last {
    case .return(nil), .throw: return true
    case .return: return frame.target != nil
    case .leave: return branch.kind != .switch
    default: return false
    }
  }

  /// The items of a list. One that is unknown is taken to have a single item.
  func elements(of value: Value) -> [Value] {
    switch resolve(value) {
    case .list(let items):
      // A list that was given no type holds plain strings.
      return items.map { item in
        guard case .literal = item else { return item }
        return phrase(item).map(Value.text) ?? item
      }
    case .dictionary(let pairs): return pairs.map { .list([$0.key, $0.value]) }
    case .null: return []
    case .unknown(let list):
      let type = list.type.flatMap { $0.isList ? TypeName($0.name) : nil }
      return [.unknown(list.part("item", named: list.name, type: type))]
    case let other: return [.unknown(Unknown(identity: other.identity.then("item")))]
    }
  }
}
