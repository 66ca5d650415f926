/// Makes calls: of the app's own code, of the library's, or of code that nothing describes.
struct Calls {
  /// What a call is to.
  enum Callee {
    case local(Value)
    /// With no match, it is an initializer that the app does not declare.
    case initializer(of: String, Match?)
    case methods([Match])
    case external
  }

  let scope: Scope

  init(_ scope: Scope) {
    self.scope = scope
  }

  /// A call as the code writes it, which may be its frame's target.
  func perform(_ call: Call) throws -> Value {
    let frame = scope.frame
    if frame.target == call.position {
      frame.target = nil
      return try scope.guide.arrive(at: call)
    }
    try Closures(scope).headIntoArguments(of: call)
    return try result(of: call)
  }

  func result(of call: Call) throws -> Value {
    try scope.interpreter.nested { try result(of: call, to: callee(of: call)) }
  }

  func result(of call: Call, to callee: Callee) throws -> Value {
    switch callee {
    case .local(let value):
      return try Closures(scope).call(value, with: call.arguments, at: call.position)
    case .initializer(let type, let match):
      return try Instances(scope).make(type, by: match, for: call)
    case .methods(let matches):
      // Of several types' methods none can be trusted, but overloads in one type are much alike.
      guard matches.allSatisfy({ $0.declaration.owner == matches[0].declaration.owner }) else {
        scope.interpreter.skippedCalls += 1
        return call.unknown(nil, .unsupported("several types have '\(call.name)'"))
      }
      return try scope.guide.result(of: invocation(of: matches[0], for: call))
    case .external: return try external(call)
    }
  }

  /// It settles the call's receiver, and names an initializer `init`.
  func callee(of call: Call) throws -> Callee {
    if let receiver = call.receiver {
      call.receiver = try Conditions(scope).settled(Conversions(scope).settled(receiver))
    } else {
      try scope.guide.willRead(call.name)
      if let local = scope.variable(call.name, at: call.position),
        local.value.mayBeCalled || local.type?.isFunction == true
      {
        guard case .type = local.value else { return .local(local.value) }
      }
    }
    if call.name.isCapitalized {
      let functions = Overloads(scope).matches(for: call)
      guard functions.isEmpty else { return .methods(functions) }
      let named =
        try call.receiver.map { try Members(scope).read(call.name, of: $0, at: call.position) }
        ?? Members(scope).read(call.name, at: call.position).value
      guard case .type = named else { return named.term == nil ? .local(named) : .external }
      (call.name, call.receiver, call.location) = ("init", named, nil)
    }
    if Instances.isInitializer(call.name), let type = call.typeName ?? call.receiver?.typeName {
      return .initializer(of: type, Instances(scope).initializer(of: type, for: call))
    }
    let matches = Overloads(scope).matches(for: call)
    return matches.isEmpty ? .external : .methods(matches)
  }

  func invocation(of match: Match, for call: Call, mayOverride: Bool = true) -> Invocation {
    let declaration = match.declaration
    if call.receiver == nil, !declaration.owner.isEmpty {
      call.location = scope.frame.receiver.map(Location.variable)
    }
    var receiver = declaration.owner.isEmpty ? nil : call.receiver ?? scope.frame.receiver?.value
    if declaration.isStatic {
      let own = if case .type(let name)? = receiver { name } else { "" }
      receiver = .type(
        scope.index.lineage(of: own).contains(declaration.owner) ? own : declaration.owner)
    } else if receiver?.typeName == nil {
      receiver = receiver?.updating { $0.type = TypeName(declaration.owner) }
    }
    guard let receiver, mayOverride, !call.isSuper else {
      return Invocation(match, for: call, receiver: receiver)
    }
    let override = Overloads(scope).override(of: declaration, for: receiver)
    let overriding =
      override === declaration ? nil : Match(override, override.parameters, given: call.arguments)
    return Invocation(overriding ?? match, for: call, receiver: receiver)
  }

  private func external(_ call: Call) throws -> Value {
    let interpreter = scope.interpreter
    if call.receiver == nil {
      if let known = try interpreter.library.result(of: call) { return known }
      if Members(scope).declaresValue(named: call.name) {
        return try Closures(scope).call(
          Members(scope).read(call.name, at: call.position).value, with: call.arguments,
          at: call.position)
      }
      call.receiver = scope.frame.receiver?.value
      call.location = scope.frame.receiver.map(Location.variable)
    }
    if let owner = call.receiver {
      // In Objective-C a property is read by a message.
      let isGetter = !scope.isSwift && call.arguments.isEmpty
      if let known = try interpreter.library.result(of: call) { return known }
      if isGetter || holdsFunction(owner, named: call.name) {
        let held = try Members(scope).read(call.name, of: owner, at: call.position)
        return try isGetter
          ? held : Closures(scope).call(held, with: call.arguments, at: call.position)
      }
      if owner.isNone { return .none }
      if !scope.isSwift, call.name.hasPrefix("set"), call.arguments.count == 1 {
        let name = call.name.dropFirst(3).prefix(1).lowercased() + call.name.dropFirst(4)
        try Storage(scope).store(
          call.arguments[0].value, at: .member(name, of: owner, in: call.location))
        return .void
      }
    }
    if let known = interpreter.memory[call.identity] { return known }
    interpreter.skippedCalls += 1
    try Closures(scope).applyPossibleEffects(of: call)
    guard let owner = call.receiver, owner.unknown == nil,
      AppleTypes.isClosed(owner.typeName ?? ""), owner.object == nil
    else {
      return .external(call.term())
    }
    // A string, a number or a collection is known, and what this does to it is not.
    let reason = Unknown.Reason.unsupported("'\(call.name)' is not followed")
    if call.isDiscarded {
      try call.mutate(to: call.unknown(owner.typeName.map { TypeName($0) }, reason))
    }
    var term = call.term()
    term.unknown.reason = reason
    return .external(term)
  }

  private func holdsFunction(_ owner: Value, named name: String) -> Bool {
    if case .tuple(let parts) = owner { return parts[name] != nil }
    guard let property = Members(scope).property(name, of: owner),
      property.kind == .variable || property.kind == .constant
    else { return false }
    return owner.typeName != nil || property.type?.isFunction == true
  }
}

extension Value {
  fileprivate var mayBeCalled: Bool {
    switch self {
    case .function, .record, .type: true
    case .unknown, .external: typeName.map { $0 == "->" || !AppleTypes.isClosed($0) } ?? true
    default: false
    }
  }
}
