/// Evaluates a name and the members, calls and subscripts that follow it.
struct Chains {
  /// A value, with where it is kept if it can be changed there.
  typealias Access = (value: Value, location: Location?)

  let scope: Scope

  init(_ scope: Scope) {
    self.scope = scope
  }

  func access(_ expression: Expression, isDiscarded: Bool = false) throws -> Access {
    guard case .chain(let base, let suffixes) = expression.kind else {
      return try start(expression)
    }
    return try access(base, suffixes[...], isDiscarded: isDiscarded)
  }

  func access(
    _ base: Expression, _ suffixes: ArraySlice<Expression.Suffix>, isDiscarded: Bool = false
  ) throws -> Access {
    if let link = linkToTarget(in: suffixes) {
      let view = scope.unknown(at: suffixes[link.lowerBound].position)
      return try follow(suffixes[link], from: (view, nil))
    }
    let position = base.span.lowerBound
    guard case .call(let written)? = suffixes.first?.kind else {
      let isSuper = if case .name("super") = base.kind { true } else { false }
      return try follow(suffixes, from: start(base), isSuper: isSuper, isDiscarded: isDiscarded)
    }
    let rest = suffixes.dropFirst()
    let value: Value
    switch base.kind {
    case .name(let name):
      let call = Call(
        name, on: nil, try Expressions(scope).arguments(written), at: position, in: scope)
      call.isDiscarded = isDiscarded && rest.isEmpty
      value = try Calls(scope).perform(call)
    case .implicitMember(let name):
      value = try implicit(
        Call(name, on: nil, Expressions(scope).arguments(written), at: position, in: scope))
    default: return try follow(suffixes, from: start(base), isDiscarded: isDiscarded)
    }
    return try follow(rest, from: (value, nil), isDiscarded: isDiscarded)
  }

  func follow(
    _ suffixes: ArraySlice<Expression.Suffix>, from first: Access, isSuper: Bool = false,
    isDiscarded: Bool = false
  ) throws -> Access {
    var current = first
    var rest = suffixes
    var isSuper = isSuper
    // The question of whether the last `?` had a value before it.
    var presence: Identity?
    while let suffix = rest.popFirst() {
      try scope.interpreter.spend()
      switch suffix.kind {
      case .member(let name):
        guard case .call(let written)? = rest.first?.kind else {
          let value = try Members(scope).read(
            name, of: current.value, at: suffix.position, isSuper: isSuper)
          current = (value, .member(name, of: current.value, in: current.location))
          break
        }
        rest.removeFirst()
        let call = Call(
          name, on: current.value, try Expressions(scope).arguments(written), at: suffix.position,
          in: scope)
        (call.isSuper, call.location, call.isDiscarded) = (
          isSuper, current.location, isDiscarded && rest.isEmpty
        )
        if case .implicit = current.value {
          current = (try implicit(call), nil)
        } else {
          current = (try Calls(scope).perform(call), nil)
        }
      case .call(let written):
        let arguments = try Expressions(scope).arguments(written)
        let call = Call("", on: current.value, arguments, at: suffix.position, in: scope)
        try Closures(scope).headIntoArguments(of: call)
        current = (
          try Closures(scope).call(current.value, with: arguments, at: suffix.position), nil
        )
      case .index(let written):
        let keys = try Expressions(scope).arguments(written)
        let call = Call("subscript", on: current.value, keys, at: suffix.position, in: scope)
        current = (
          try Calls(scope).result(of: call), .item(keys, of: current.value, in: current.location)
        )
      case .sign("?"):
        let isAbsent =
          current.value.unknown?.presence.flatMap { scope.interpreter.assumptions.answers[$0] }
          == false
        if current.value.isNone || isAbsent {
          guard scope.frame.isForced, scope.frame.target != nil else { return (.none, nil) }
          current.value = scope.unknown(at: suffix.position)
        }
        presence = current.value.unknown?.presence ?? presence
        current.value = current.value.unwrapped
      case .sign("!"):
        if current.value.isNone { current.value = scope.unknown(at: suffix.position) }
        current.value = current.value.unwrapped
      case .sign(let sign):
        current = (try Operators(scope).postfix(sign, current, at: suffix.position), nil)
      }
      isSuper = false
    }
    guard let presence else { return current }
    current.value = current.value.updating {
      $0.type = $0.type ?? TypeName("")
      $0.type?.isOptional = true
      $0.presence = $0.presence ?? presence
    }
    return current
  }

  private func start(_ expression: Expression) throws -> Access {
    let position = expression.span.lowerBound
    switch expression.kind {
    case .name(let name): return try Members(scope).read(name, at: position)
    case .implicitMember(let name):
      let call = Call(name, on: nil, [], at: position, in: scope)
      call.isCalled = false
      return (try implicit(call), nil)
    case .chain: return try scope.interpreter.nested { try access(expression) }
    default: return (try Expressions(scope).evaluate(expression), nil)
    }
  }

  private func implicit(_ call: Call) throws -> Value {
    try Closures(scope).headIntoArguments(of: call)
    let term = call.term()
    let holdsTarget = scope.frame.target == call.position
    if holdsTarget { scope.frame.untypedTarget = term }
    return .implicit(term)
  }

  /// The member and the call that hold the target, if what they are called on cannot matter. A view
  /// may have hundreds of modifiers, each with an alert.
  private func linkToTarget(in suffixes: ArraySlice<Expression.Suffix>) -> ClosedRange<Int>? {
    guard scope.isSwift, let target = scope.frame.target, let first = suffixes.first,
      first.position <= target
    else { return nil }
    var member = suffixes.indices.firstWhereSorted { suffixes[$0].position > target } - 1
    if case .call = suffixes[member].kind { member -= 1 }
    guard member > suffixes.startIndex, member + 1 < suffixes.endIndex,
      case .member(let name) = suffixes[member].kind,
      case .call(let arguments) = suffixes[member + 1].kind,
      target < max(suffixes[member + 1].position, arguments.last?.value.span.upperBound ?? 0),
      name != "init", !name.isCapitalized, !scope.interpreter.library.defines(name)
    else { return nil }
    let methods = scope.index.declarations(named: name).filter { $0.kind == .function }
    let isModifier =
      methods.isEmpty ? !scope.index.hasCommonName(name) : methods.allSatisfy { $0.owner == "View" }
    return isModifier ? member...member + 1 : nil
  }
}
