/// Matches values against patterns, and declares the names that they bind.
struct Patterns {
  let scope: Scope
  /// The first token that sees those names.
  let start: Int

  init(_ scope: Scope, from start: Int = 0) {
    self.scope = scope
    self.start = start
  }

  func bind(_ pattern: Expression, to value: Value, type: TypeName?) throws {
    guard case .binding(let name) = pattern.kind else {
      _ = try matches(pattern, value, required: true)
      return
    }
    // An unknown value that has no name takes the first that the code gives it.
    let named = value.updating { $0.name = $0.name.isEmpty ? name : $0.name }
    scope.declare(
      name, type == nil ? try Conversions(scope).settled(named) : named, type: type, from: start)
  }

  func matches(_ pattern: Expression, _ value: Value, required: Bool?) throws -> Bool {
    try scope.interpreter.nested { try isMatch(pattern, value, required: required) }
  }

  private func isMatch(_ pattern: Expression, _ value: Value, required: Bool?) throws -> Bool {
    let conditions = Conditions(scope)
    switch pattern.kind {
    case .name("_"): return true
    case .binding:
      try bind(pattern, to: value, type: nil)
      return true
    case .cast(let inner, let type, _):
      let cast = try Conversions(scope).cast(value, to: type, isCertain: false)
      return try conditions.isPresent(cast, required: required)
        && matches(inner, cast.unwrapped, required: required)
    case .tuple(let parts): return try matches(parts, value, required: required)
    case .implicitMember(let name) where name != "none":
      return try isCase(name, value, type: nil, parts: [], required: required)
    case .chain(let base, var suffixes):
      switch suffixes.removeLast().kind {
      case .sign("?"):
        let inner =
          suffixes.isEmpty ? base : Expression(kind: .chain(base, suffixes), span: pattern.span)
        return try conditions.isPresent(value, required: required)
          && matches(inner, value.unwrapped, required: required)
      case .call(let parts):
        if case .member(let name)? = suffixes.popLast()?.kind {
          let type = try Chains(scope).access(base, suffixes[...]).value.constantName
          return try isCase(name, value, type: type, parts: parts, required: required)
        }
        guard case .implicitMember(let name) = base.kind else { break }
        guard name == "some", let inner = parts.first?.value else {
          return try isCase(name, value, type: nil, parts: parts, required: required)
        }
        return try conditions.isPresent(value, required: required)
          && matches(inner, value.unwrapped, required: required)
      default: break
      }
    default: break
    }
    let wanted = try Expressions(scope).evaluate(pattern)
    if case .enumerator(let item, _) = wanted {
      return try isCase(item.name, value, type: item.owner, parts: [], required: required)
    }
    return try Operators(scope).compare("~=", wanted, value, required: required)
  }

  private func isCase(
    _ name: String, _ given: Value, type written: String?, parts: [Expression.Argument],
    required: Bool?
  ) throws -> Bool {
    let conditions = Conditions(scope)
    var value = conditions.settled(given)
    let item = (written ?? value.typeName).flatMap {
      scope.index.declarations(named: name, of: $0).first
    }
    let call = Call(name, on: nil, [], at: -1, in: scope)
    call.isCalled = false
    if let item, item.kind != .enumerationCase {
      return try conditions.areEqual(value, .implicit(call.term()), required: required)
    }
    if value.unknown != nil {
      guard
        conditions.isCase(
          value, item.map { .enumerator($0, payload: []) } ?? .implicit(call.term()),
          required: required)
      else { return false }
      value = conditions.settled(value)
    } else if value.constantName != name {
      return false
    }
    let payload: [Argument] =
      if case .enumerator(_, let payload) = value {
        payload
      } else if value.constantName == name, let arguments = value.term?.arguments {
        arguments
      } else {
        parts.indices.map { number in
          // As in a `Result`, whose types are those of its two cases.
          let type = value.unknown?.type?.arguments[
            safe: name == "failure" ? 1 : name == "success" ? 0 : -1]
          let whole = value.unknown ?? Unknown(value.identity, .runTime)
          return Argument(nil, .unknown(whole.part("\(name) \(number)", named: "", type: type)))
        }
      }
    if parts.count == 1, payload.count == 1 {
      return try matches(parts[0].value, payload[0].value, required: required)
    }
    if parts.count == 1 { return try matches(parts[0].value, .tuple(payload), required: required) }
    return try matches(parts, .tuple(payload), required: required)
  }

  private func matches(_ parts: [Expression.Argument], _ tuple: Value, required: Bool?) throws
    -> Bool
  {
    try parts.indices.allSatisfy { number in
      let part = try Members(scope).read(String(number), of: tuple, at: 0)
      return try matches(parts[number].value, part, required: required)
    }
  }
}
