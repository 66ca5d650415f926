/// Where a value is kept.
indirect enum Location {
  case variable(Variable)
  /// `owner` is the value that has it, which is itself kept `in` some place if it can be changed.
  case member(String, of: Value, in: Location?)
  case item([Argument], of: Value, in: Location?)
}

/// Assigns. A structure or a collection is copied, changed and put back, and an object is changed.
struct Storage {
  let scope: Scope

  init(_ scope: Scope) {
    self.scope = scope
  }

  func assign(_ value: Value, to target: Expression) throws {
    let position = target.span.lowerBound
    switch target.kind {
    case .name("_"): _ = try Conversions(scope).settled(value)
    case .tuple(let parts):
      for (number, part) in parts.enumerated() {
        try assign(Members(scope).read(String(number), of: value, at: position), to: part.value)
      }
    case .name(let name):
      // What has been put off may declare the variable, or read what it was.
      try scope.guide.willRead(name)
      if let variable = scope.variable(name, at: position)
        ?? (name == "self" ? scope.frame.receiver : nil)
      {
        return try store(value, at: .variable(variable))
      }
      if let location = try Chains(scope).access(target).location { try store(value, at: location) }
    case .chain(let base, var suffixes):
      while case .sign? = suffixes.last?.kind { suffixes.removeLast() }
      let last = suffixes.popLast()?.kind
      if last == nil { return try assign(value, to: base) }
      let owner = try Chains(scope).access(base, suffixes[...])
      if case .member(let name)? = last {
        try store(value, at: .member(name, of: owner.value, in: owner.location))
      } else if case .index(let keys)? = last {
        try store(
          value, at: .item(Expressions(scope).arguments(keys), of: owner.value, in: owner.location))
      }
    default: break
    }
  }

  func store(_ value: Value, at location: Location) throws {
    try scope.interpreter.nested {
      switch location {
      case .variable(let variable):
        let type =
          variable.type
          ?? variable.value.typeName.map {
            TypeName($0, isOptional: value.unknown?.type?.isOptional == true)
          }
        variable.value = blurred(try Conversions(scope).coerce(value, to: type), in: variable)
      case .member("wrappedValue", _, let parent?): try store(value, at: parent)
      case .member(let name, let owner, let parent):
        try store(value, as: name, in: owner, at: parent)
      case .item(let keys, let owner, let parent):
        let call = Call("subscript=", on: owner, keys + [Argument(nil, value)], at: 0, in: scope)
        call.location = parent
        let getter = Call("subscript", on: owner, keys, at: 0, in: scope)
        if let match = Overloads(scope).matches(for: getter).first {
          try run("set", of: match, on: owner, at: parent, with: value)
        } else if try scope.interpreter.library.result(of: call) == nil {
          scope.interpreter.memory[getter.identity] = try Conversions(scope).settled(value)
        }
      }
    }
  }

  private func store(_ given: Value, as written: String, in owner: Value, at parent: Location?)
    throws
  {
    let property =
      Members(scope).property(written, of: owner)
      ?? Members(scope).property(Members.undecorated(written), of: owner)
    let name = property?.name ?? Members.undecorated(written)
    let value = try coerced(given, for: property, named: name)
    let isKnown = owner.unknown == nil
    if let property, !property.isStored, property.kind == .variable, isKnown,
      property.accessor("set") != nil
    {
      return try run("set", of: Match(property), on: owner, at: parent, with: value)
    }
    let running = scope.frame.declaration
    let observed =
      isKnown && running.kind != .initializer && running !== property
      && property?.accessor("didSet") != nil
    let earlier = try observed ? Members(scope).read(name, of: owner, at: 0) : .none
    var changed = owner
    switch owner {
    case .record(var record):
      record.fields[name] = value
      changed = .record(record)
    case .tuple(var parts):
      if let number = Int(name) ?? parts.firstIndex(where: { $0.label == name }),
        number < parts.count
      {
        parts[number].value = value
      }
      changed = .tuple(parts)
    case .object(let object): object.fields[name] = value
    default:
      let state = property.flatMap { $0.isStored ? StoredState($0, of: owner, in: scope) : nil }
      scope.interpreter.memory[state?.identity ?? owner.identity.then(name)] = value
    }
    switch changed {
    case .record, .tuple: if let parent { try store(changed, at: parent) }
    default: break
    }
    try scope.guide.didStore(value, as: name, in: changed, property: property)
    if observed, let property {
      try run("didSet", of: Match(property), on: changed, at: parent, with: earlier)
    }
  }

  /// Where the owner's type is not known, any property of that name may say what `.name` means.
  private func coerced(_ value: Value, for property: Declaration?, named name: String) throws
    -> Value
  {
    var typed = property
    if typed == nil, case .implicit = value {
      typed = scope.index.declarations(named: name).first { $0.isStored && $0.type != nil }
    }
    return try Conversions(scope).coerce(
      value, to: typed.flatMap { scope.index.resolved($0.type, in: $0) })
  }

  private func run(
    _ word: Spelling, of match: Match, on owner: Value, at parent: Location?, with value: Value
  ) throws {
    guard let (body, name) = match.declaration.accessor(word) else { return }
    let inner = scope.interpreter.makeScope(in: match.declaration, receiver: owner)
    try match.bind(in: inner, from: scope)
    let type = scope.index.resolved(match.declaration.type, in: match.declaration)
    inner.declare(
      name ?? (word == "set" ? "newValue" : "oldValue"),
      try Conversions(scope).coerce(value, to: type))
    _ = try Statements(inner).value(of: body)
    if case .record? = inner.frame.receiver?.value, let changed = inner.frame.receiver?.value,
      let parent
    {
      try store(changed, at: parent)
    }
  }

  /// One turn stands for a loop of unknown length, so what it counts or collects is not known.
  private func blurred(_ value: Value, in variable: Variable) -> Value {
    guard let start = scope.interpreter.openLoopStart, variable.serial < start else { return value }
    switch value {
    case .number:
      let type = value.typeName.map { TypeName($0) }
      return .unknown(
        Unknown(scope.interpreter.newIdentity(), name: "count", type: type, .runTime).unwrapped)
    case .array(let items, _): return .array(items, isOpen: true)
    default: return value
    }
  }
}
