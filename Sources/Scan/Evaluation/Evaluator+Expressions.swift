/// Literals, operators, and chains of members and calls.
extension Evaluator {
  func evaluate(_ expression: Expression, in scope: Scope) -> Value {
    bounded { value(of: expression, in: scope) } ?? opaque(expression, in: scope)
  }

  private func opaque(_ expression: Expression, in scope: Scope) -> Value {
    .unknown(Unknown(identity: scope.identity.then(expression.span)))
  }

  private func value(of expression: Expression, in scope: Scope) -> Value {
    switch expression.kind {
    case .name(let name): return value(named: name, in: scope)
    case .implicitMember(let name): return .symbol(Symbol(name: name))
    case .null: return .null
    case .bool(let truth): return .bool(truth)
    case .number(let digits): return .number(digits)
    case .string(let pieces): return literal(pieces, in: scope)
    case .list(let items): return .list(items.map { evaluate($0, in: scope) }.limited)
    case .dictionary(let pairs):
      return .dictionary(pairs.map { (evaluate($0.key, in: scope), evaluate($0.value, in: scope)) })
    case .tuple(let parts): return tuple(parts, at: expression, in: scope)
    case .closure(let parameters, let body):
      let closure = Value.closure(parameters: parameters, body: body, scope)
      if scope.frame.leads(through: body.span) { _ = apply(closure, to: []) }
      return closure
    case .chain(let base, let suffixes): return chain(base, suffixes[...], in: scope)
    case .not, .operation(.and, _), .operation(.or, _), .operation(.equal, _),
      .operation(.notEqual, _):
      // The variables are read now, as they may have changed by the time that it is needed.
      let frozen = snapshot(of: scope)
      if scope.frame.leads(through: expression.span) { return .bool(isTrue(expression, in: scope)) }
      return deferring(scope.identity.then(expression.span)) { [self] _ in
        .bool(isTrue(expression, in: frozen))
      }
    case .operation(let kind, let operands):
      let values = operands.map { evaluate($0, in: scope) }
      let identity = Identity(kind).then(values.map(\.identity))
      return deferring(identity) { [self] _ in
        operate(kind, on: values) ?? .unknown(Unknown(identity: identity, type: TypeName("Int")))
      }
    case .conditional(let condition, let first, let second):
      let required =
        scope.frame.leads(through: first.span)
        ? true : scope.frame.leads(through: second.span) ? false : nil
      return evaluate(isTrue(condition, required: required, in: scope) ? first : second, in: scope)
    case .cast(let inner, let type, let canFail):
      return cast(evaluate(inner, in: scope), to: type, canFail: canFail, in: scope)
    case .assignment(let target, let source):
      return assign(evaluate(source, in: scope), to: target, in: scope)
    case .branch(let branch): return value(of: branch, in: scope)
    case .binding, .other: return opaque(expression, in: scope)
    }
  }

  private func snapshot(of scope: Scope) -> Scope {
    let copy = makeScope(scope.frame, parent: scope.parent, identity: scope.identity)
    copy.variables = scope.variables
    return copy
  }

  private func literal(_ written: [Expression.StringPiece], in scope: Scope) -> Value {
    var pieces = [""]
    var values: [Value] = []
    for piece in written.prefix(2 * ScanLimits.items) {
      switch piece {
      case .characters(let text): pieces[pieces.count - 1] += text
      case .interpolation(let expression):
        values.append(coerce(evaluate(expression, in: scope), to: nil, in: scope))
        pieces.append("")
      }
    }
    return .literal(pieces: pieces, between: values)
  }

  private func tuple(_ parts: [Expression.Argument], at whole: Expression, in scope: Scope) -> Value
  {
    let identity = scope.identity.then(whole.span)
    for (number, part) in parts.enumerated() {
      let value = evaluate(part.value, in: scope)
      properties[identity.then(String(number))] = value
      if let label = part.label { properties[identity.then(label)] = value }
    }
    return .instance(identity, type: "")
  }

  /// `nil` where the result is unknown.
  private func operate(_ kind: Expression.Operator, on values: [Value]) -> Value? {
    switch kind {
    case .coalesce:
      // A run-time text that falls back to nothing is no other alert.
      let isBare = values.last.flatMap { settledPhrase($0) } == .literal("")
      return values.dropLast().first { isPresent($0, required: isBare ? true : nil) } ?? values.last
    case .add:
      let operands = values.map { resolve($0) }
      if operands.contains(where: { $0.typeName == "Array" }) {
        return .list(operands.flatMap(elements).limited)
      }
      guard operands.contains(where: { TextTypes.contains($0.typeName) }) else { return nil }
      return .text(Phrase(joining: operands.compactMap(phrase)))
    case .greater:
      guard values.count == 2, case .number(let first) = resolve(values[0], .glance),
        case .number(let second) = resolve(values[1], .glance)
      else { return nil }
      return .bool(Double(first) ?? 0 > Double(second) ?? 0)
    default: return nil
    }
  }

  private func chain(
    _ base: Expression, _ suffixes: ArraySlice<Expression.Suffix>, in scope: Scope
  ) -> Value {
    var rest = suffixes
    func takeCall(_ name: String, at position: Int, on receiver: Value?) -> Call? {
      guard case .call(let written)? = rest.first else { return nil }
      rest.removeFirst()
      return Call(name, at: position, arguments(written, in: scope), on: receiver, in: scope)
    }
    var value: Value
    let start = base.span.lowerBound
    if case .name(let name) = base.kind, let call = takeCall(name, at: start, on: nil) {
      value = perform(call, on: nil)
    } else if case .implicitMember(let name) = base.kind,
      let call = takeCall(name, at: start, on: nil)
    {
      value = .symbol(Symbol(name: name, call: call))
      if scope.frame.target == start { isRefuted = true }
      enterClosures(of: call, on: nil)
    } else {
      value = evaluate(base, in: scope)
    }
    while !isHalted, let suffix = rest.popFirst() {
      let receiver = value
      switch suffix {
      case .member(let name, let position):
        guard let call = takeCall(name, at: position, on: receiver) else {
          value = member(name, of: receiver, in: scope)
          continue
        }
        value = perform(call, on: receiver)
        if let changed = mutated(receiver, by: call) {
          let path = suffixes.prefix(suffixes.count - rest.count - 2)
          let kind = path.isEmpty ? base.kind : .chain(base, Array(path))
          _ = assign(changed, to: Expression(kind: kind, span: base.span), in: scope)
        }
      case .call(let written):
        let values = arguments(written, in: scope).map(\.value)
        value = deferring(receiver.identity.then(values.map(\.identity))) { [self] _ in
          apply(receiver, to: values)
        }
      case .index(let key): value = item(evaluate(key, in: scope), of: receiver)
      }
    }
    return value
  }

  /// A closure that holds the target is left for the call to enter, which knows its parameters.
  private func arguments(_ written: [Expression.Argument], in scope: Scope) -> [Call.Argument] {
    written.map { argument in
      let value: Value =
        if case .closure(let parameters, let body) = argument.value.kind {
          .closure(parameters: parameters, body: body, scope)
        } else {
          evaluate(argument.value, in: scope)
        }
      return Call.Argument(label: argument.label, value: value, isTrailing: argument.isTrailing)
    }
  }
}

extension [Value] {
  var limited: [Value] { Array(prefix(ScanLimits.items)) }
}
