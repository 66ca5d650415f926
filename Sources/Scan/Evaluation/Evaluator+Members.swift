/// Reading and writing names and properties.
extension Evaluator {
  func value(named written: String, in scope: Scope) -> Value {
    if let local = scope[written] { return local }
    // A binding stands for its value, and an instance variable for its property.
    let name = Self.undecorated(written)
    if let local = scope[name] { return local }
    let frame = scope.frame
    if name == "self" || name == "super", let receiver = frame.receiver { return receiver }
    if name == "Self" { return .type(frame.declaration.owner) }
    let identity = (frame.receiver?.identity ?? Identity("")).then(name)
    if let known = properties[identity] { return known }
    let owner = Index.Receiver.implicit(frame.receiver?.typeName ?? frame.declaration.owner)
    return deferring(name.isCapitalized ? Identity(name) : identity) { [self] effort in
      let found =
        property(written, on: owner, in: frame) ?? property(name, on: owner, in: frame)
        ?? property(name, on: .implicit(frame.declaration.owner), in: frame)
      if let found { return read(found, of: frame.receiver, as: identity, effort) }
      if name.isCapitalized { return .type(name) }
      return frame.receiver.flatMap { standardMember(name, of: $0) }
        ?? .unknown(Unknown(identity: identity, name: name))
    }
  }

  func member(_ name: String, of base: Value, in scope: Scope) -> Value {
    if ["wrappedValue", "projectedValue", "self"].contains(name) { return base }
    let name = Self.undecorated(name)
    let identity = base.identity.then(name)
    if let known = properties[identity] { return known }
    return deferring(identity) { [self] effort in
      let owner = resolve(base, effort)
      if let known = properties[owner.identity.then(name)] { return known }
      if owner.isOwnCode, let found = property(name, on: receiver(owner), in: scope.frame) {
        return read(found, of: owner, as: owner.identity.then(name), effort)
      }
      return standardMember(name, of: owner) ?? foreignMember(name, of: owner, call: nil)
    }
  }

  /// Gives the value back, as C does.
  func assign(_ value: Value, to target: Expression, in scope: Scope) -> Value {
    let frame = scope.frame
    var slot: (owner: Value, name: String)?
    switch target.kind {
    case .name(let name):
      if let home = scope.declaring(name) {
        let coerced = coerce(value, to: home.variables[name]?.type, in: scope)
        home.variables[name]?.value = coerced
        return coerced
      }
      if name == "self" {
        frame.receiver = coerce(value, to: TypeName(frame.declaration.owner), in: scope)
      }
      slot = (frame.receiver ?? .null, name)
    case .chain(let base, let suffixes):
      guard case .member(let name, _)? = suffixes.last else { break }
      let path = Expression(kind: .chain(base, suffixes.dropLast()), span: base.span)
      slot = (evaluate(path, in: scope), name)
    case .tuple(let parts):
      for (number, part) in parts.enumerated() {
        _ = assign(member(String(number), of: value, in: scope), to: part.value, in: scope)
      }
    default: break
    }
    guard let (owner, written) = slot else { return value }
    let name = Self.undecorated(written)
    let coerced =
      value.needsType
      ? coerce(value, to: type(ofProperty: name, of: owner, in: scope), in: scope) : value
    properties[owner.identity.then(name)] = coerced
    if frame.steps.isEmpty, frame.target == target.span.upperBound { frame.assigned = coerced }
    return coerced
  }

  func receiver(_ value: Value) -> Index.Receiver {
    if case .type(let name) = value { return .type(name) }
    guard let type = value.typeName else { return .untyped }
    return type.hasSuffix(".Type") ? .type(String(type.dropLast(5))) : .instance(type)
  }

  /// A member that the source does not declare.
  func foreignMember(_ name: String, of owner: Value, call: Call?) -> Value {
    var unknown = Unknown(identity: call?.identity ?? owner.identity.then(name), name: name)
    switch owner {
    case .null: return .null
    case .type(let type): unknown.path = [type, name]
    case .symbol(let symbol) where symbol.type == nil: unknown.path = [symbol.name, name]
    case .unknown(let whole):
      unknown.origin = whole.part(name, named: name).origin
      unknown.path = whole.path.isEmpty ? [] : (whole.path + [name]).suffix(8)
    default: break
    }
    unknown.arguments = call?.arguments.map(\.value) ?? []
    return .unknown(unknown)
  }

  /// The value of a declaration that is named and not called.
  func read(_ found: Declaration, of owner: Value?, as identity: Identity, _ effort: Effort)
    -> Value
  {
    let receiver = found.isStatic ? .type(found.owner) : owner
    let frame = Frame(found, receiver: receiver)
    switch found.kind {
    case .enumerationCase: return .symbol(Symbol(name: found.name, type: found.owner))
    case .function where found.file.language == .swift || !found.parameters.isEmpty:
      return .function(found, receiver: receiver, nil)
    case .function, .constant, .variable: break
    default: return .type(index.fullName(of: found.name, inside: found.owner))
    }
    let unknown = Unknown(
      identity: identity, name: found.name, type: resolved(found.type, in: frame))
    if found.isStored { return stored(in: frame, otherwise: unknown, effort) }
    guard isWorthEntering(frame, effort) else { return standIn(for: unknown) }
    return invoke(frame, with: [], as: identity).orNamed(unknown)
  }

  /// Whether the body of a function or a computed property is wanted.
  func isWorthEntering(_ frame: Frame, _ effort: Effort) -> Bool {
    switch frame.receiver {
    case .symbol, .instance, .text, .literal: true
    default: effort == .full || TextTypes.contains(frame.declaration.type?.name)
    }
  }

  /// What a name that is not called means in a frame's code. It is never that code itself: a
  /// getter that names its property reads the storage, or the superclass's.
  func property(_ name: String, on receiver: Index.Receiver, in frame: Frame) -> Declaration? {
    guard index.declares(name) else { return nil }
    var groups = index.nearby(named: name, on: receiver, from: frame.file)
    // With no type to go by, only a name of several words that the app has once is trusted.
    if case .untyped = receiver, name != "localizedDescription", name.contains(where: \.isUppercase)
    {
      groups = index.distant(named: name, on: receiver, from: frame.file).filter { $0.count == 1 }
    }
    let all = groups.joined().filter { !$0.isSame(as: frame.declaration) }
    let plain = all.filter { $0.kind != .function || $0.parameters.isEmpty }
    // A protocol's requirement or an `@property` gives way to the code that implements it.
    let implemented = plain.first { $0.body != nil && $0.owner == plain.first?.owner }
    return implemented ?? plain.first ?? all.first
  }

  private func type(ofProperty name: String, of owner: Value, in scope: Scope) -> TypeName? {
    let exact = property(name, on: receiver(resolve(owner, .glance)), in: scope.frame)
    let typed = exact.map { [$0] } ?? index.declarations(named: name).filter { $0.type != nil }
    let types = typed.compactMap { resolved($0.type, in: Frame($0, receiver: nil)) }
    let wanted = scope.frame.steps.first?.model
    return types.first { $0.name == wanted } ?? types.first
  }

  private static func undecorated(_ name: String) -> String {
    name.utf8.count > 1 && (name.hasPrefix("$") || name.hasPrefix("_"))
      ? String(name.dropFirst()) : name
  }
}

extension Value {
  /// False for what comes from a type that is not the app's, such as `UIDevice.current`.
  var isOwnCode: Bool { unknown.map { $0.path.isEmpty || $0.type != nil } ?? true }

  /// A result that is unknown after all keeps the name and the type that its declaration gave it.
  func orNamed(_ declared: Unknown) -> Value {
    guard var unknown else { return self }
    if unknown.name.isEmpty { unknown.name = declared.name }
    unknown.type = unknown.type ?? declared.type
    return .unknown(unknown)
  }
}
