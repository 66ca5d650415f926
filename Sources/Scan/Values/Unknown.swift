/// A value that the source does not settle.
struct Unknown: Hashable, Sendable {
  enum Reason: Hashable, Sendable {
    /// It is an argument of this function, whose callers may know it.
    case parameter(of: Declaration)
    /// It is this stored property, which is known where it is set.
    case property(Declaration)
    /// It is a value of this enumeration's case, which is known where the case is made.
    case payload(of: Declaration)
    /// It comes from code that is not in the source.
    case external
    /// Only the running app has it.
    case runTime
    /// The interpreter does not follow this, as in "'split' is not followed".
    case unsupported(String)
    case pastLimit
  }

  var identity: Identity
  /// What the code calls it.
  var name: String
  var type: TypeName?
  var reason: Reason
  /// The function whose callers could say more, if it is an argument or a part of one.
  var function: Declaration?
  /// The question of whether it is not `nil`, unless it never is.
  var presence: Identity?
  /// The literals that the call which gave it was given. One of them may be its key.
  var keys: [String] = []

  init(_ identity: Identity, name: String = "", type: TypeName? = nil, _ reason: Reason) {
    self.identity = identity
    self.name = name
    self.type = type?.name.isEmpty == true && type?.isOptional == false ? nil : type
    self.reason = reason
    presence = identity
    if case .parameter(let owner) = reason { function = owner }
  }

  /// The same, as Swift declares it: what is not optional is never `nil`.
  func declared(in file: SourceFile) -> Unknown {
    file.language == .swift && type?.isOptional == false ? unwrapped : self
  }

  var unwrapped: Unknown {
    var unknown = self
    unknown.type = type?.name.isEmpty == false ? type?.unwrapped : nil
    unknown.presence = nil
    return unknown
  }

  var isError: Bool { type?.name.hasSuffix("Error") ?? name.lowercased().hasSuffix("error") }

  /// Something inside this value, or made from it.
  func part(_ key: String, named name: String, type: TypeName? = nil, _ reason: Reason? = nil)
    -> Unknown
  {
    var part = Unknown(
      identity.then(key), name: name, type: type,
      reason ?? (self.reason == .pastLimit ? .pastLimit : .runTime))
    part.function = isError ? nil : function
    return part
  }
}
