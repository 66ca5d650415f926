/// Runs blocks of statements.
struct Statements {
  let scope: Scope

  init(_ scope: Scope) {
    self.scope = scope
  }

  /// What a body gives: what it returns, its last expression, or what `builder` makes of it.
  func value(of block: Block, builder: String? = nil) throws -> Value {
    if let builder, !scope.frame.leads(through: block.span),
      let built = try ResultBuilder(builder, in: scope).result(of: block)
    {
      return built
    }
    switch try run(block) {
    case .returned(let value): return value
    case .next(let value): return value ?? .void
    default: return .void
    }
  }

  func run(_ block: Block) throws -> Flow {
    let parsed = block.parsed(in: scope.frame.file)
    declareFunctions(of: parsed)
    if let flow = try scope.guide.run(parsed, in: scope) { return flow }
    var deferred: [Block] = []
    var flow = Flow.next(nil)
    for statement in parsed.statements {
      if case .defer(let body) = statement.kind, !scope.frame.leads(through: body.span) {
        deferred.append(body)
        continue
      }
      flow = try run(statement, isAlone: parsed.statements.count == 1)
      // Where both sides of an `#if` are kept, the target may follow a `return`.
      if scope.frame.isForced, scope.frame.leads(through: block.span) { continue }
      guard case .next = flow else { break }
    }
    for body in deferred.reversed() { _ = try Statements(scope.child()).run(body) }
    return flow
  }

  func declareFunctions(of block: ParsedBlock) {
    for function in block.functions {
      scope.declare(function.name, .function(.declared(function, receiver: nil, scope: scope)))
    }
  }

  /// A statement that `isAlone` in its block may give the block's value.
  func run(_ statement: Statement, isAlone: Bool = false) throws -> Flow {
    try scope.interpreter.spend()
    switch statement.kind {
    case .expression(let expression):
      guard case .chain = expression.kind else {
        return .next(try Expressions(scope).evaluate(expression))
      }
      return .next(
        try scope.interpreter.nested {
          try Chains(scope).access(expression, isDiscarded: !isAlone).value
        })
    case .variable(let pattern, let written, let expression):
      let type = scope.index.resolved(written, in: scope.frame.declaration)
      let value = try expression.map {
        try Conversions(scope).coerce(Expressions(scope).evaluate($0), to: type)
      }
      let isOptional = type == nil && expression.map(Descriptions(scope).isDeclaredOptional) == true
      try Patterns(scope, from: statement.span.upperBound).bind(
        pattern, to: value ?? .none, type: isOptional ? TypeName("", isOptional: true) : type)
      return .next(nil)
    case .function(let function):
      if let target = scope.frame.target, function.span.contains(target) {
        try head(into: function, for: target)
      }
      return .next(nil)
    case .branch(let branch): return try Branches(scope).run(branch, label: statement.label)
    case .loop(let loop):
      return try Loops(scope, label: statement.label).run(loop) {
        try Statements($0).run(loop.body)
      }
    case .attempt(let body, let catches): return try Branches(scope).attempt(body, catches: catches)
    case .defer(let body):
      return try scope.frame.leads(through: body.span)
        ? Statements(scope.child()).run(body) : .next(nil)
    case .return(let expression):
      return .returned(try expression.map(Expressions(scope).evaluate) ?? .void)
    case .break(let label): return .broke(label: label)
    case .continue(let label): return .continued(label: label)
    case .fallthrough: return .fellThrough
    case .throw(let expression):
      throw Interruption.thrown(
        try Conversions(scope).settled(Expressions(scope).evaluate(expression)))
    }
  }

  /// Runs a local function towards the target, knowing nothing of its arguments.
  private func head(into function: Declaration, for target: Int) throws {
    let inner = scope.child()
    try Self.declareParameters(of: function, in: inner)
    _ = try Statements(inner).value(of: function.body ?? .empty)
  }

  static func declareParameters(
    of function: Declaration, in scope: Scope, areKnownToCallers: Bool = true
  ) throws {
    for parameter in function.parameters {
      var type = scope.index.resolved(
        parameter.type, in: function.owner.isEmpty ? scope.frame.declaration : function)
      if parameter.isVariadic { type = TypeName("Array", arguments: type.map { [$0] } ?? []) }
      let identity = Identity(function.fullName).then(parameter.name)
      let unknown = Unknown(
        identity, name: parameter.name, type: type,
        areKnownToCallers ? .parameter(of: function) : .runTime)
      scope.declare(
        parameter.name, scope.guide.standIn(for: unknown.declared(in: function.file)), type: type)
    }
  }
}
