/// What a value becomes once its type is known, and how the app's own types are made.
extension Evaluator {
  /// Settles a literal or a `.name`. With no type a literal is a plain string.
  func coerce(_ value: Value, to type: TypeName?, in scope: Scope) -> Value {
    switch value {
    case .literal(let pieces, let values):
      if TextTypes.isKey(type?.name) {
        return deferring(value.identity) { [self] _ in localized(value) }
      }
      guard !values.isEmpty else { return .words(pieces.joined()) }
      return deferring(value.identity) { [self] _ in phrase(value).map(Value.text) ?? .null }
    case .list(let items):
      guard items.contains(where: \.needsType) else { return value }
      let element = type.map { TypeName($0.name) }
      return .list(items.map { item in bounded { coerce(item, to: element, in: scope) } ?? item })
    case .symbol(let symbol) where symbol.type == nil:
      guard let type, !type.name.isEmpty else { return value }
      if symbol.name == "none", type.isOptional { return .null }
      let hasMember = !index.declarations(named: symbol.name, of: type.name).isEmpty
      guard hasMember || symbol.name == "init" else { return value }
      return symbol.call.map { perform($0, on: .type(type.name)) }
        ?? member(symbol.name, of: .type(type.name), in: scope)
    case .unknown(var unknown) where unknown.type == nil:
      unknown.type = type
      return standIn(for: unknown)
    case .deferred where type?.name.isEmpty == false:
      return deferring(value.identity) { [self] in coerce(resolve(value, $0), to: type, in: scope) }
    default: return value
    }
  }

  func cast(_ value: Value, to written: TypeName, canFail: Bool, in scope: Scope) -> Value {
    let type = resolved(written, in: scope.frame)
    guard canFail else { return coerce(value, to: type, in: scope) }
    return deferring(value.identity.then(written)) { [self] effort in
      let subject = resolve(value, effort)
      guard var unknown = subject.unknown else { return subject }
      unknown.identity = unknown.identity.then(written)
      unknown.type = type
      return .unknown(unknown)
    }
  }

  /// An instance from a structure's memberwise initializer; `nil` if the call is not one.
  func memberwise(_ type: String, _ call: Call, as identity: Identity) -> Value? {
    guard index.type(type)?.kind == .structure else { return nil }
    let stored = index.storedProperties(of: type).filter { $0.kind == .variable || $0.value == nil }
    let parameters = stored.map {
      Parameter(label: $0.name, name: $0.name, type: $0.type, isOptional: $0.kind == .variable)
    }
    guard let matched = call.matching(parameters, firstLabel: call.arguments.first?.label) else {
      return nil
    }
    for (property, values) in zip(stored, matched) {
      guard let value = values.first else { continue }
      let type = resolved(property.type, in: Frame(property, receiver: nil))
      properties[identity.then(property.name)] = coerce(value, to: type, in: call.scope)
    }
    return .instance(identity, type: type)
  }

  /// How well an argument suits a parameter: 1 for its very type, 0 if nothing is known against it.
  /// `nil` if it cannot be passed.
  func suitability(of argument: Value, for type: TypeName?) -> Int? {
    guard let type else { return 0 }
    let value = resolve(argument, .glance)
    if value.isCallable { return type.isFunction ? 1 : TextTypes.contains(type.name) ? nil : 0 }
    if case .instance = value, type.isFunction { return nil }
    guard let actual = value.typeName, !type.name.isEmpty, !type.isList else { return 0 }
    if case .literal = value, TextTypes.isKey(type.name) { return 1 }
    if index.lineage(of: actual).contains(type.name) { return 1 }
    let isText = TextTypes.contains(actual)
    if isText, TextTypes.contains(type.name) { return 0 }
    let isAppType = index.type(type.name).map { $0.kind != .protocol } ?? false
    if isText { return isAppType || type.name.hasSuffix("Error") ? nil : 0 }
    let isOther = index.type(actual) != nil || actual.hasSuffix("Error")
    return isOther
      && (TextTypes.contains(type.name) || (isAppType && index.type(actual)?.kind != .protocol))
      ? nil : 0
  }
}

extension Value {
  /// Whether it means something else once its type is known.
  var needsType: Bool {
    switch self {
    case .literal, .list: true
    case .symbol(let symbol): symbol.type == nil
    default: false
    }
  }
}
