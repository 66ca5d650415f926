/// What an expression is worth on one path through the code. An optional is its value, or `none`.
indirect enum Value {
  case unknown(Unknown)
  /// What code outside the source gives, with the call that gave it. A view is one.
  case external(Term)
  /// A `.name` that has no type yet.
  case implicit(Term)
  case none
  case bool(Bool)
  case number(Number)
  /// A string literal that has no type yet, so it may still turn out to be a key.
  case literal(StringLiteral)
  case text(Phrase)
  /// It is open if it was built in a loop whose turns are not known, so its count is not either.
  case array([Value], isOpen: Bool = false)
  case dictionary([(key: Value, value: Value)])
  case tuple([Argument])
  /// An end that is left out is `none`.
  case range(Value, Value, isClosed: Bool)
  case record(Record)
  case object(Object)
  case enumerator(Declaration, payload: [Argument])
  case type(String)
  case function(Function)

  static var void: Value { .tuple([]) }

  static func words(_ text: String) -> Value { .text(Phrase(text)) }
  static func int(_ value: Int) -> Value { .number(Number(value)) }
  static func pair(_ labels: (String, String), _ first: Value, _ second: Value) -> Value {
    .tuple([Argument(labels.0, first), Argument(labels.1, second)])
  }

  var identity: Identity {
    switch self {
    case .unknown(let unknown): unknown.identity
    case .external(let term), .implicit(let term): term.unknown.identity
    case .none: Identity("nil")
    case .bool(let value): Identity(value ? "true" : "false")
    case .number(let number): Identity("number").then(number.real.hashValue)
    case .literal(let literal): literal.phrase.identity
    case .text(let phrase): phrase.identity
    case .array(let items, _):
      Identity("array").then(items.count).then(items.prefix(4).filter(\.isFlat))
    case .dictionary(let pairs):
      Identity("dictionary").then(pairs.count).then(pairs.prefix(4).map(\.key).filter(\.isFlat))
    case .tuple(let parts): Identity("tuple").then(parts.map(\.value).filter(\.isFlat))
    case .range(let first, let last, _): Identity("range").then([first, last].filter(\.isFlat))
    case .record(let record): record.identity
    case .object(let object): object.identity
    case .enumerator(let item, let payload):
      Identity(item.name).then(payload.map(\.value).filter(\.isFlat))
    case .type(let name): Identity(name)
    case .function(let function): function.identity
    }
  }

  /// The full name of its type, where that is known.
  var typeName: String? {
    switch self {
    case .unknown, .external: unknown?.type.flatMap { $0.name.isEmpty ? nil : $0.name }
    case .bool: "Bool"
    case .number(let number): number.settled.type
    case .literal: "String"
    case .text(let phrase): phrase.lookup?.keyType ?? "String"
    case .array: "Array"
    case .dictionary: "Dictionary"
    case .range: "Range"
    case .record(let record): record.type.fullName
    case .object(let object): object.type
    case .enumerator(let item, _): item.owner
    case .implicit, .none, .tuple, .type, .function: nil
    }
  }

  var unknown: Unknown? {
    switch self {
    case .unknown(let unknown): unknown
    case .external(let term): term.unknown
    default: nil
    }
  }

  /// The same unknown value, about which something more is known.
  func updating(_ change: (inout Unknown) -> Void) -> Value {
    guard var unknown else { return self }
    change(&unknown)
    guard case .external(var term) = self else { return .unknown(unknown) }
    term.unknown = unknown
    return .external(term)
  }

  var unwrapped: Value { updating { $0 = $0.unwrapped } }

  var term: Term? {
    switch self {
    case .external(let term), .implicit(let term): term
    default: nil
    }
  }

  var isNone: Bool { if case .none = self { true } else { false } }
  var bool: Bool? { if case .bool(let truth) = self { truth } else { nil } }
  var number: Number? { if case .number(let number) = self { number } else { nil } }
  var items: [Value]? { if case .array(let items, _) = self { items } else { nil } }
  var object: Object? { if case .object(let object) = self { object } else { nil } }
  var function: Function? { if case .function(let function) = self { function } else { nil } }

  var phrase: Phrase? {
    switch self {
    case .text(let phrase): phrase
    case .literal(let literal): literal.phrase
    default: nil
    }
  }

  /// Its characters, if it is a string that is wholly known.
  var string: String? { phrase?.string }

  /// The last name of a constant, however it is spelled: `.cancel`, `Style.cancel`, or C's
  /// `UIAlertActionStyleCancel`.
  var constantName: String? {
    switch self {
    case .enumerator(let item, _): item.name
    case .type(let name): name
    case .implicit(let term): term.name
    case .external(let term): if case .type? = term.base { term.name } else { nil }
    default: nil
    }
  }

  /// Whether it holds no other values, which bounds the work of `identity`.
  private var isFlat: Bool {
    switch self {
    case .array, .dictionary, .tuple, .range: false
    case .enumerator(_, let payload): payload.isEmpty
    default: true
    }
  }
}

/// A value in a call, a tuple or a case.
struct Argument {
  var label: String?
  var value: Value
  /// A closure after the parentheses, whose label may be left out.
  var isTrailing = false
  /// Where an `inout` value goes back to.
  var location: Location?

  init(_ label: String? = nil, _ value: Value, isTrailing: Bool = false) {
    self.label = label
    self.value = value
    self.isTrailing = isTrailing
  }
}

extension [Argument] {
  subscript(label: String) -> Value? { first { $0.label == label }?.value }

  /// The first, if it has no label.
  var leading: Value? { first.flatMap { $0.label == nil && !$0.isTrailing ? $0.value : nil } }
  var trailing: Value? { first(where: \.isTrailing)?.value }
  var unlabelled: [Value] { filter { $0.label == nil && !$0.isTrailing }.map(\.value) }
}

/// An instance of a structure. Copies share their identity, which says where they were made.
struct Record {
  let type: Declaration
  let identity: Identity
  var fields: [String: Value] = [:]
}

/// An instance of a class.
final class Object {
  let type: String
  let identity: Identity
  var fields: [String: Value] = [:]
  /// Whether code that this path has not run may have changed it.
  var isShared = false

  init(_ type: String, identity: Identity) {
    self.type = type
    self.identity = identity
  }
}

/// A member or a call that the source does not declare, as it was written.
struct Term {
  var base: Value?
  var name: String
  /// `nil` for a member that is not called.
  var arguments: [Argument]?
  var position: Int
  var scope: Scope
  var unknown: Unknown

  var place: Position { Position(file: scope.frame.file, token: position) }

  /// The terms that it is a member of, and then itself.
  var chain: [Term] { sequence(first: self) { $0.base?.term }.reversed() }

  /// The type that it makes, if it is a call such as `Button(…)`.
  var madeType: String? {
    if name == "init", case .type(let type)? = base { type } else { nil }
  }
}

/// Something that can be called.
enum Function {
  /// `builder` names the result builder that its statements go through.
  case closure(ClosureSyntax, Scope, builder: String? = nil)
  /// `scope` is that of a local function.
  case declared(Declaration, receiver: Value?, scope: Scope? = nil)
  case keyPath([Expression.Suffix], Scope)
  case `operator`(String)

  var identity: Identity {
    switch self {
    case .closure(let closure, let scope, _):
      scope.frame.identity.then(closure.body.span.lowerBound)
    case .declared(let function, _, _): Identity(function.fullName)
    case .keyPath(let path, _): Identity("key path").then(path.first?.position ?? 0)
    case .operator(let sign): Identity(sign)
    }
  }
}
