/// Conditions and patterns. `required` is the answer to give wherever the source leaves it open.
extension Evaluator {
  /// With `isForced`, every condition binds its names even after one has failed.
  func holds(_ conditions: [Branch.Condition], required: Bool?, isForced: Bool, in scope: Scope)
    -> Bool
  {
    for (number, condition) in conditions.enumerated() {
      // One failure is enough, so the others stay free.
      let own = required == false && number < conditions.count - 1 ? nil : required
      if !holds(condition, required: own, isForced: isForced, in: scope), !isForced { return false }
    }
    return true
  }

  func isTrue(_ expression: Expression, required: Bool? = nil, in scope: Scope) -> Bool {
    switch expression.kind {
    case .not(let inner): return !isTrue(inner, required: required.map(!), in: scope)
    case .operation(let kind, let operands) where kind == .and || kind == .or:
      let decisive = kind == .or
      for (number, operand) in operands.enumerated() {
        let own = required == decisive && number < operands.count - 1 ? nil : required
        if isTrue(operand, required: own, in: scope) == decisive { return decisive }
      }
      return !decisive
    case .operation(let kind, let operands) where kind == .equal || kind == .notEqual:
      let values = operands.map { evaluate($0, in: scope) }
      let wantsEqual = kind == .equal
      return areEqual(values[0], values[1], required: required.map { $0 == wantsEqual })
        == wantsEqual
    default: return isTrue(evaluate(expression, in: scope), required: required)
    }
  }

  /// As in C, what is not false, zero or `nil` is true.
  func isTrue(_ value: Value, required: Bool? = nil) -> Bool {
    switch resolve(value, .glance) {
    case .bool(let truth): truth
    case .number(let digits): digits != "0"
    case let other: isPresent(other, required: required)
    }
  }

  func isPresent(_ value: Value, required: Bool? = nil) -> Bool {
    switch resolve(value, .glance) {
    case .null: false
    case .unknown(let unknown): decisions.answer(unknown.identity, required: required)
    default: true
    }
  }

  func areEqual(_ first: Value, _ second: Value, required: Bool? = nil) -> Bool {
    let pair = (resolve(first, .glance), resolve(second, .glance))
    switch pair {
    case (.null, let other), (let other, .null): return !isPresent(other, required: required.map(!))
    case (.bool(let truth), let other), (let other, .bool(let truth)):
      return isTrue(other, required: required.map { $0 == truth }) == truth
    // A translation is taken to exist, and so to differ from its key.
    case (.text(.localized), _), (_, .text(.localized)): return pair.0.identity == pair.1.identity
    default: break
    }
    switch (constant(pair.0), constant(pair.1)) {
    case (let one?, let other?): return one == other
    case (let known?, nil): return isCase(pair.1, known, required: required)
    case (nil, let known?): return isCase(pair.0, known, required: required)
    case (nil, nil):
      return decisions.answer(pair.0.identity.then(pair.1.identity), required: required)
    }
  }

  func bind(_ pattern: Expression, to value: Value, type: TypeName?, in scope: Scope) {
    guard case .binding(let name) = pattern.kind else {
      _ = matches(pattern, value, required: true, in: scope)
      return
    }
    scope.variables[name] = Scope.Variable(value: value.named(name), type: type)
  }

  private func isCase(_ subject: Value, _ name: Identity, required: Bool?) -> Bool {
    let earlier = decisions.choices.count
    defer {
      if decisions.choices.count > earlier, subject.unknown?.origin == .parameter {
        asksCallers = true
      }
    }
    return decisions.isCase(subject.identity, name, required: required)
  }

  /// What tells a value that is fixed from any other.
  private func constant(_ value: Value) -> Identity? {
    switch value {
    case .symbol(let symbol): Identity(symbol.name)
    case .number, .type, .text(.literal): value.identity
    case .literal(let pieces, _) where pieces.count == 1: Value.words(pieces.joined()).identity
    default: nil
    }
  }

  private func holds(
    _ condition: Branch.Condition, required: Bool?, isForced: Bool, in scope: Scope
  )
    -> Bool
  {
    switch condition {
    case .holds(let expression): return isTrue(expression, required: required, in: scope)
    case .unwraps(let pattern, let expression):
      let value = evaluate(expression, in: scope)
      let isPresent = isPresent(value, required: required)
      guard isPresent || isForced else { return false }
      let missing = Value.unknown(Unknown(identity: scope.identity.then(pattern.span)))
      bind(pattern, to: resolve(value, .glance).isNull ? missing : value, type: nil, in: scope)
      return isPresent
    case .matches(let patterns, let expression):
      let value = evaluate(expression, in: scope)
      return patterns.indices.contains { number in
        let own = required == true && number < patterns.count - 1 ? nil : required
        return matches(patterns[number], value, required: own, in: scope)
      }
    }
  }

  private func matches(_ pattern: Expression, _ value: Value, required: Bool?, in scope: Scope)
    -> Bool
  {
    switch pattern.kind {
    case .name("_"): return true
    case .binding:
      bind(pattern, to: value, type: nil, in: scope)
      return true
    case .implicitMember("none") where resolve(value, .glance).isNull: return true
    case .cast(let inner, let type, _):
      let cast = cast(value, to: type, canFail: true, in: scope)
      return matches(inner, cast, required: required, in: scope)
        && isPresent(cast, required: required)
    case .tuple(let parts): return matches(parts, of: value, required: required, in: scope)
    case .chain(let base, let suffixes):
      guard case .call(let parts)? = suffixes.last else { break }
      var name = ""
      if case .implicitMember(let written) = base.kind { name = written }
      if case .member(let written, _)? = suffixes.dropLast().last { name = written }
      if name == "some", let inner = parts.first?.value {
        return isPresent(value, required: required)
          && matches(inner, value, required: required, in: scope)
      }
      let isCase = areEqual(value, .symbol(Symbol(name: name)), required: required)
      let payload = payload(of: name, in: value, count: parts.count)
      return isCase && matches(parts, of: payload, required: required, in: scope)
    default: break
    }
    return areEqual(value, evaluate(pattern, in: scope), required: required)
  }

  private func matches(
    _ parts: [Expression.Argument], of tuple: Value, required: Bool?, in scope: Scope
  )
    -> Bool
  {
    parts.indices.allSatisfy { number in
      let part = member(String(number), of: tuple, in: scope)
      return matches(parts[number].value, part, required: required, in: scope)
    }
  }

  /// The associated values of a case.
  private func payload(of name: String, in value: Value, count: Int) -> Value {
    let subject = resolve(value, .glance)
    if case .symbol(let symbol) = subject, let call = symbol.call {
      return .list(call.arguments.map(\.value))
    }
    let declared = subject.typeName.flatMap { index.declarations(named: name, of: $0).first }
    let types = declared.map { item in
      item.parameters.map { resolved($0.type, in: Frame(item, receiver: nil)) }
    }
    let whole = subject.unknown ?? Unknown(identity: subject.identity)
    return .list(
      (0..<count).map { number in
        .unknown(whole.part([name, String(number)], named: "", type: types?[safe: number] ?? nil))
      })
  }
}

extension Value {
  /// An unknown value that has no name takes the first that the code gives it.
  fileprivate func named(_ name: String) -> Value {
    guard var unknown, unknown.name.isEmpty else { return self }
    unknown.name = name
    return .unknown(unknown)
  }
}
