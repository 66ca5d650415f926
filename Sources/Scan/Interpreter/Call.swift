/// A call with its arguments evaluated, or the reading of a member that is not the app's.
final class Call {
  var name: String
  /// `nil` where nothing stands before the name.
  var receiver: Value?
  let arguments: [Argument]
  /// The token of its name.
  let position: Int
  let scope: Scope
  /// False for a property.
  var isCalled = true
  var isSuper = false
  /// Whether it is a statement by itself, and so is made for its effect.
  var isDiscarded = false
  /// Where the receiver is kept, for a method that changes it.
  var location: Location?

  init(
    _ name: String, on receiver: Value?, _ arguments: [Argument], at position: Int, in scope: Scope
  ) {
    self.name = name
    self.receiver = receiver
    self.arguments = arguments
    self.position = position
    self.scope = scope
  }

  subscript(label: String) -> Value? { arguments[label] }

  var place: Position { Position(file: scope.frame.file, token: position) }

  /// The same for the same call of the same value.
  var identity: Identity {
    (receiver?.identity ?? Identity("")).then(name).then(arguments.map(\.value))
  }

  /// The type that it is a member of, if it is static or an initializer.
  var typeName: String? { if case .type(let name)? = receiver { name } else { nil } }

  /// Replaces the receiver, as a mutating method does.
  func mutate(to value: Value) throws {
    receiver = value
    if let location { try Storage(scope).store(value, at: location) }
  }

  /// A result that is not known. Whoever could say more about the receiver could about this too.
  func unknown(_ type: TypeName? = nil, _ reason: Unknown.Reason? = nil) -> Value {
    var unknown =
      receiver?.unknown?.part(name, named: name, type: type, reason)
      ?? Unknown(identity, name: name, type: type, reason ?? .runTime)
    unknown.identity = identity
    unknown.presence = type?.isOptional == false && scope.isSwift ? nil : identity
    return scope.guide.standIn(for: unknown)
  }

  /// The call as a value, for whoever knows what to make of it.
  func term(of type: TypeName? = nil, arguments replaced: [Argument]? = nil) -> Term {
    let isNew = name == "init"
    var unknown = Unknown(
      isNew ? scope.interpreter.newIdentity() : identity,
      name: isNew ? typeName?.lastName ?? name : name, type: type, .external)
    unknown.function = receiver?.unknown.flatMap { $0.isError ? nil : $0.function }
    if receiver?.unknown?.reason == .pastLimit { unknown.reason = .pastLimit }
    if isNew {
      unknown.presence = arguments.contains { $0.value.unknown != nil } ? unknown.identity : nil
    }
    return Term(
      base: receiver, name: name, arguments: isCalled ? replaced ?? arguments : nil,
      position: position,
      scope: scope, unknown: unknown)
  }
}

/// What the calls of code that is not in the source mean, by type and member.
struct Library: Sendable {
  /// `nil` where the call is not one that it knows.
  typealias Meaning = @Sendable (Call) throws -> Value?

  private var meanings: [String: [String: [Meaning]]] = [:]

  /// Both are lists with spaces between. The type `Any` has every value's members, `T.Type` has the
  /// static members and the `init` of `T`, and `-` has the free functions.
  mutating func define(_ types: String, _ members: String, _ meaning: @escaping Meaning) {
    for member in members.split(separator: " ") {
      for type in types.split(separator: " ") {
        meanings[String(member), default: [:]][String(type), default: []].append(meaning)
      }
    }
  }

  /// The meaning of any other call, if its name suggests one.
  var guess: Meaning = { _ in nil }

  func defines(_ member: String) -> Bool { meanings[member] != nil }

  func result(of call: Call) throws -> Value? {
    try listedResult(of: call) ?? guess(call)
  }

  private func listedResult(of call: Call) throws -> Value? {
    guard let byType = meanings[call.name] else { return nil }
    let index = call.scope.index
    let types: [String]
    if let name = call.typeName {
      types = (index.lineage(of: name) + ["Any"]).map { $0 + ".Type" }
    } else if let receiver = call.receiver {
      let name = receiver.typeName.map {
        AppleTypes.isText($0) ? "String" : AppleTypes.isNumber($0) ? "Number" : $0
      }
      types = (name.map(index.lineage) ?? []) + ["Any"]
    } else {
      types = ["-"]
    }
    for meaning in types.lazy.compactMap({ byType[$0] }).joined() {
      if let value = try meaning(call) { return value }
    }
    return nil
  }
}
