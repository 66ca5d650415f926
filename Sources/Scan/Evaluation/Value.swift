/// Equal for two values that were reached in the same way, such as two readings of `self.name`.
struct Identity: Hashable, Sendable {
  private var hash = 0

  init(_ part: some Hashable) {
    hash = part.hashValue
  }

  func then(_ part: some Hashable) -> Identity {
    var hasher = Hasher()
    hasher.combine(hash)
    hasher.combine(part)
    return Identity(hasher.finalize())
  }
}

/// What an expression is worth on one path through the code.
indirect enum Value {
  case unknown(Unknown)
  /// Not worked out until something needs it, which most code never does.
  case deferred(Deferred)
  case null
  case bool(Bool)
  case number(String)
  /// A string literal that has no type yet, so it may still turn out to be a key.
  case literal(pieces: [String], between: [Value])
  case text(Phrase)
  /// An enumeration's case, or a `.name` that has no type yet.
  case symbol(Symbol)
  case type(String)
  /// Something that was made on this path. The evaluator keeps its properties.
  case instance(Identity, type: String)
  case list([Value])
  case dictionary([(key: Value, value: Value)])
  case closure(parameters: [String], body: Block, Scope)
  case function(Declaration, receiver: Value?, Scope?)

  static func words(_ text: String) -> Value { .text(.literal(text)) }

  var identity: Identity {
    switch self {
    case .unknown(let unknown): unknown.identity
    case .deferred(let deferred): deferred.identity
    case .null: Identity(0)
    case .bool(let value): Identity(value)
    case .number(let text), .type(let text): Identity(text)
    case .literal(let pieces, let values): Identity(pieces).then(values.map(\.identity))
    case .text(let phrase): Identity(phrase)
    case .symbol(let symbol): symbol.call?.identity ?? Identity(symbol.name)
    case .instance(let identity, _): identity
    case .list(let items): Identity(items.count).then(items.first?.shallowIdentity)
    case .dictionary(let pairs): Identity(pairs.count).then(pairs.first?.value.shallowIdentity)
    case .closure(_, let body, let scope): scope.identity.then(body.span)
    case .function(let declaration, _, _): Identity(declaration.span)
    }
  }

  /// The full name of its type, where that is known.
  var typeName: String? {
    switch self {
    case .unknown(let unknown):
      unknown.type.flatMap { $0.isList || $0.name.isEmpty ? nil : $0.name }
    case .literal, .text: "String"
    case .symbol(let symbol): symbol.type
    case .instance(_, let type): type
    case .list: "Array"
    default: nil
    }
  }

  var unknown: Unknown? { if case .unknown(let unknown) = self { unknown } else { nil } }
  var isNull: Bool { if case .null = self { true } else { false } }

  var isCallable: Bool {
    switch self {
    case .closure, .function: true
    default: false
    }
  }

  private var shallowIdentity: Identity? {
    switch self {
    case .list, .dictionary: nil
    default: identity
    }
  }
}

/// A value that only the running app knows.
struct Unknown {
  var identity: Identity
  /// What the code calls it.
  var name = ""
  var type: TypeName?
  var origin: Origin?
  /// For what the source does not declare, such as `R.string.title`, the names that lead to it.
  var path: [String] = []
  var arguments: [Value] = []
  /// The literals that were given to the call which it came out of. One of them may be its key.
  var keys: [String] = []

  /// Something inside this value.
  func part(_ key: some Hashable, named name: String, type: TypeName? = nil) -> Unknown {
    let isError = self.type?.name.hasSuffix("Error") == true
    return Unknown(
      identity: identity.then(key), name: name, type: type,
      origin: origin == nil || isError ? nil : .partOfParameter)
  }
}

/// Who could say more about an unknown value.
enum Origin: Hashable, Sendable {
  /// The callers of the function where the search started: it is one of their arguments.
  case parameter
  case partOfParameter
  /// The code that makes an instance of this type: it is one of the properties.
  case model(String)
}

struct Symbol {
  var name: String
  var type: String?
  /// Its associated values, if it has any.
  var call: Call?
}

/// How much work to spend on a deferred value.
enum Effort {
  /// Enough for a condition: constants and texts are followed, and the rest gives only its type.
  case glance
  case full
}

final class Deferred {
  let identity: Identity
  /// `nil` once the evaluator has finished.
  var work: ((Effort) -> Value)?
  var results: [Effort: Value] = [:]

  init(_ identity: Identity, work: @escaping (Effort) -> Value) {
    self.identity = identity
    self.work = work
  }
}
