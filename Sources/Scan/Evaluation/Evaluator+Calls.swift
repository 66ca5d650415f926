/// Calls: which are made at once, and what each gives.
extension Evaluator {
  /// Only a call that is on the route, or that may change the alert, is made now.
  func perform(_ call: Call, on receiver: Value?) -> Value {
    let frame = call.scope.frame
    if frame.target == call.position { return arrive(at: call, on: receiver) }
    defer { enterClosures(of: call, on: receiver) }
    let awaitsType = call.arguments.contains { $0.value.holdsTarget(of: frame) }
    if awaitsType || mayChangeAlert(call, on: receiver) { return make(call, on: receiver, .full) }
    if frame.file.language == .objectiveC, call.arguments.isEmpty, let receiver {
      return ["alloc", "init", "new"].contains(call.name)
        ? receiver : member(call.name, of: receiver, in: call.scope)
    }
    return deferring(call.identity) { [self] in make(call, on: receiver, $0) }
  }

  /// Runs the closures that hold the target, or that add to the alert, as their callee would.
  func enterClosures(of call: Call, on receiver: Value?) {
    for argument in call.arguments {
      guard case .closure(_, let body, let scope) = argument.value else { continue }
      // A button's handler runs only once the alert has gone.
      let isHandler = argument.label == "handler" || call.name.isCapitalized
      guard scope.frame.leads(through: body.span) || (!isHandler && addsToAlert(body, in: scope))
      else { continue }
      if let list = call.name == "ForEach" ? call.first : Self.iterates(call) ? receiver : nil {
        for item in elements(of: list) { _ = apply(argument.value, to: [item]) }
      } else {
        _ = apply(argument.value, to: (call["item"] ?? call["presenting"]).map { [$0] } ?? [])
      }
    }
  }

  func make(_ call: Call, on receiver: Value?, _ effort: Effort) -> Value {
    if receiver == nil, let local = call.scope[call.name] {
      return apply(local, to: call.arguments.map(\.value))
    }
    let type = madeType(by: call, on: receiver)
    let callees = callees(of: call, on: receiver, making: type)
    // Of several types' methods none can be trusted, but overloads in one type are much alike.
    guard let callee = callees.first,
      callees.allSatisfy({ $0.declaration.owner == callee.declaration.owner })
    else { return makeUndeclared(call, on: receiver, making: type, effort) }
    if callee.declaration.kind == .enumerationCase { return makeCase(callee, for: call) }
    let frame = frame(for: callee, call, on: receiver, making: type, effort)
    let result = type.map(TypeName.init) ?? resolved(callee.declaration.type, in: frame)
    let unknown = Unknown(identity: call.identity, name: call.name, type: result)
    let isService =
      type.flatMap(index.type)?.kind == .class && (effort == .glance || call.arguments.isEmpty)
    guard !isService, isWorthEntering(frame, effort) else { return .unknown(unknown) }
    func enter() -> Value { invoke(frame, with: callee.arguments, as: call.identity) }
    let value = TextTypes.contains(result?.name) ? localizing(call, on: receiver, enter) : enter()
    return delegated(value, call, on: receiver).orNamed(unknown)
  }

  func frame(
    for callee: Callee, _ call: Call, on receiver: Value?, making type: String?, _ effort: Effort
  )
    -> Frame
  {
    let declaration = callee.declaration
    let owner: Value? =
      if let type {
        .instance(instanceIdentity(for: call, on: receiver), type: type)
      } else if declaration.isStatic {
        .type(declaration.owner)
      } else {
        receiver.map {
          coerce(resolve($0, effort), to: TypeName(declaration.owner), in: call.scope)
        }
          ?? call.scope.frame.receiver
      }
    return Frame(declaration, receiver: owner)
  }

  /// `self.init(…)` fills in the instance that is being made.
  func instanceIdentity(for call: Call, on receiver: Value?) -> Identity {
    if case .instance(let identity, _)? = receiver { identity } else { call.identity }
  }

  /// After `self.init(…)`, `self` is whatever that made.
  func delegated(_ made: Value, _ call: Call, on receiver: Value?) -> Value {
    if isDelegation(call, on: receiver), made.unknown == nil { call.scope.frame.receiver = made }
    return made
  }

  func isDelegation(_ call: Call, on receiver: Value?) -> Bool {
    let frame = call.scope.frame
    return call.name == "init" && frame.declaration.kind == .initializer
      && receiver?.identity == frame.receiver?.identity
  }

  private func makeCase(_ callee: Callee, for call: Call) -> Value {
    let item = callee.declaration
    let payload = zip(item.parameters, callee.arguments).flatMap { parameter, values in
      let type = resolved(parameter.type, in: Frame(item, receiver: nil))
      return values.map { Call.Argument(value: coerce($0, to: type, in: call.scope)) }
    }
    let made = Call(item.name, at: call.position, payload, on: nil, in: call.scope)
    return .symbol(Symbol(name: item.name, type: item.owner, call: made))
  }

  private func makeUndeclared(
    _ call: Call, on receiver: Value?, making type: String?, _ effort: Effort
  )
    -> Value
  {
    if let type {
      let identity = instanceIdentity(for: call, on: receiver)
      let made = memberwise(type, call, as: identity) ?? frameworkInstance(of: type, call)
      var unknown = Unknown(identity: call.identity, name: type.lastName, type: TypeName(type))
      unknown.keys = call["key"].flatMap(settledPhrase)?.literal.map { [$0] } ?? []
      return delegated(made ?? .unknown(unknown), call, on: receiver)
    }
    let owner = (receiver ?? call.scope.frame.receiver).map { resolve($0, effort) } ?? .null
    // A property that holds a closure, or a value that can be called.
    let holder =
      receiver.map { _ in self.receiver(owner) } ?? .implicit(call.scope.frame.declaration.owner)
    let declared = property(call.name, on: holder, in: call.scope.frame).flatMap {
      $0.kind == .function || !owner.isOwnCode ? nil : $0
    }
    let identity = owner.identity.then(call.name)
    if let held = properties[identity]
      ?? declared.map({ read($0, of: owner, as: identity, effort) })
    {
      return apply(held, to: call.arguments.map(\.value))
    }
    return frameworkResult(of: call, on: owner)
      ?? foreignMember(call.name, of: receiver == nil ? .bool(true) : owner, call: call)
  }

  private static func iterates(_ call: Call) -> Bool {
    ["forEach", "map", "compactMap", "enumerateObjectsUsingBlock"].contains(call.name)
  }
}

extension Value {
  /// Whether it is an `.init(…)` on the route that only a parameter's type can give a meaning.
  fileprivate func holdsTarget(of frame: Frame) -> Bool {
    guard case .symbol(let symbol) = self, let call = symbol.call, frame.target != nil else {
      return false
    }
    return frame.target == call.position
      || call.arguments.contains { $0.value.holdsTarget(of: frame) }
  }
}
