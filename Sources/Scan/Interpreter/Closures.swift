/// Calls functions that are held as values.
struct Closures {
  let scope: Scope

  init(_ scope: Scope) {
    self.scope = scope
  }

  func call(_ callee: Value, _ values: Value...) throws -> Value {
    try call(callee, with: values.map { Argument(nil, $0) })
  }

  /// Arguments that are left out are unknown. `builder` is for a closure that has none of its own.
  func call(
    _ callee: Value, with arguments: [Argument], at position: Int = -1, builder: String? = nil
  ) throws -> Value {
    let call = Call("", on: callee, arguments, at: position, in: scope)
    switch callee {
    case .function(.closure(let syntax, let home, let own)):
      return try scope.interpreter.nested {
        try run(syntax, in: home.child(), arguments, builder: own ?? builder)
      }
    case .function(.declared(let function, let receiver, let home)):
      call.name = function.name
      let match =
        Match(function, function.parameters, given: arguments)
        ?? Match(function, inOrder: arguments)
      if function.kind == .initializer, case .type(let type)? = receiver {
        call.receiver = receiver
        return try Instances(scope).make(type, by: match, for: call)
      }
      var invocation = Invocation(match, for: call, receiver: receiver)
      invocation.home = home
      return try scope.guide.result(of: invocation)
    case .function(.keyPath(let path, let home)):
      return try Chains(home).follow(path[...], from: (arguments.first?.value ?? .none, nil)).value
    case .function(.operator(let sign)):
      guard arguments.count == 2 else { return call.unknown() }
      return try Operators(scope).apply(sign, arguments[0].value, arguments[1].value, at: position)
    case .type:
      call.name = "init"
      return try Calls(scope).result(of: call)
    case .record, .object:
      call.name = "callAsFunction"
      return try Overloads(scope).matches(for: call).isEmpty
        ? callee : Calls(scope).result(of: call)
    case .external(let term) where term.arguments == nil && term.base != nil:
      // A method that is not the app's, as in `forEach(alert.addAction)`.
      (call.name, call.receiver) = (term.name, term.base)
      return try Calls(scope).result(of: call)
    case .unknown, .external:
      // Whoever knows the closure knows its result.
      scope.interpreter.skippedCalls += 1
      return callee.updating { unknown in
        unknown.identity = call.identity
        unknown.type = unknown.type?.result
        unknown.presence = unknown.type?.isOptional == false ? nil : call.identity
      }
    // `[String]()`, and an `@autoclosure`'s value.
    case .array(let items, _):
      return items.first?.constantName != nil && items.count == 1 ? try collection(call) : callee
    case .dictionary(let pairs):
      return pairs.first?.key.constantName != nil ? .dictionary([]) : callee
    default: return callee
    }
  }

  /// Runs the closure among a call's arguments that holds the target, as the callee would. The
  /// frame's run ends with it.
  func headIntoArguments(of call: Call) throws {
    guard scope.frame.target != nil else { return }
    for argument in call.arguments {
      guard case .closure(let syntax, let home, _)? = argument.value.function,
        home.frame.leads(through: syntax.body.span)
      else { continue }
      var closure = argument.value
      var callee = Calls.Callee.external
      if !call.name.isEmpty,
        call.receiver != nil || !call.name.isCapitalized || scope.index.declares(call.name)
      {
        callee = try Calls(scope).callee(
          of: Call(call.name, on: call.receiver, call.arguments, at: call.position, in: scope))
      }
      var match: Match?
      if case .methods(let matches) = callee { match = matches.first }
      if case .initializer(_, let found) = callee { match = found }
      if let match,
        let number = match.arguments.firstIndex(where: {
          $0.first?.value.identity == closure.identity
        })
      {
        closure = try match.value(number, from: scope) ?? closure
      }
      let given = Call(
        "closureArgument", on: nil, [Argument(call.name, call.receiver ?? .none)] + call.arguments,
        at: call.position, in: scope)
      let value = try scope.interpreter.library.result(of: given)
      _ = try self.call(closure, with: value.map { [Argument(nil, $0)] } ?? [])
      // What follows the call may well run before the closure does.
      throw scope.frame.target == nil || scope.frame.untypedTarget != nil
        ? Interruption.finished : Interruption.impossible
    }
  }

  /// Code that is not run may change what it is given with `&`, and may run the closures that it
  /// is given, which matters if they change a local variable.
  func applyPossibleEffects(of call: Call) throws {
    for argument in call.arguments {
      if let location = argument.location {
        let type = argument.value.typeName.map { TypeName($0) }
        try Storage(scope).store(
          .unknown(Unknown(call.identity.then("changed"), type: type, .runTime)), at: location)
      }
      guard case .closure(let syntax, let home, _)? = argument.value.function,
        argument.label != "handler", changesLocal(syntax.body, in: home),
        scope.interpreter.answer(argument.value.identity.then("runs"))
      else { continue }
      _ = try self.call(argument.value, with: [])
    }
  }

  private func changesLocal(_ body: Block, in home: Scope) -> Bool {
    let file = home.frame.file
    return body.span.contains { position in
      guard file[position].kind == .word, file[position - 1].spelling != ".",
        file.isChanged(at: position)
      else { return false }
      guard let variable = home.variable(file.text(at: position), at: body.span.lowerBound) else {
        return false
      }
      return variable.value.unknown == nil || file[position + 1].kind == .sign
    }
  }

  private func run(_ syntax: ClosureSyntax, in inner: Scope, _ given: [Argument], builder: String?)
    throws -> Value
  {
    let file = inner.frame.file
    var arguments = given
    let takesSeveral =
      syntax.parameters.count > 1
      || (syntax.parameters.isEmpty && given.count == 1
        && file.mentions("$1", in: syntax.body.span))
    if given.count == 1, takesSeveral {
      arguments = try (0..<max(2, syntax.parameters.count)).map {
        Argument(nil, try Members(inner).read(String($0), of: given[0].value, at: 0))
      }
    }
    let count =
      syntax.parameters.isEmpty
      ? max(arguments.count, syntax.parameterTypes.count, 2) : syntax.parameters.count
    let variables = try (0..<count).map { number in
      let parameter = syntax.parameters[safe: number]
      let type =
        inner.index.resolved(parameter?.type, in: inner.frame.declaration)
        ?? syntax.parameterTypes[safe: number]
      let name = parameter?.name ?? ""
      let unknown = Unknown(
        inner.frame.identity.then(syntax.body.span.lowerBound).then(number), name: name, .runTime)
      let value = (arguments[safe: number]?.value ?? .unknown(unknown)).updating {
        $0.name = $0.name.isEmpty ? name : $0.name
      }
      return inner.declare(
        parameter?.name ?? "$\(number)", try Conversions(inner).coerce(value, to: type), type: type)
    }
    // A `return` in a closure that is off the way gives up nothing.
    let frame = inner.frame
    let wasAside = frame.isAside
    frame.isAside = !frame.leads(through: syntax.body.span)
    defer { frame.isAside = wasAside }
    let result = try Statements(inner).value(of: syntax.body, builder: builder)
    for (variable, argument) in zip(variables, arguments) {
      if let location = argument.location { try Storage(scope).store(variable.value, at: location) }
    }
    guard let type = inner.index.resolved(syntax.result, in: inner.frame.declaration),
      !type.name.isEmpty
    else { return result }
    return try Conversions(inner).coerce(result, to: type)
  }

  private func collection(_ call: Call) throws -> Value {
    guard !call.arguments.isEmpty else { return .array([]) }
    (call.name, call.receiver) = ("init", .type("Array"))
    return try Calls(scope).result(of: call)
  }
}

extension SourceFile {
  /// Whether the value named at a token seems to be changed there: assigned, given with `&`, or the
  /// receiver of a method that adds, sets or removes.
  func isChanged(at position: Int) -> Bool {
    if self[position - 1].spelling == "&", !self[position].followsSpace { return true }
    if ["let", "var", "*"].contains(self[position - 1].spelling) { return false }
    var next = position + 1
    var member: Int? = language == .objectiveC && self[next].kind == .word ? next : nil
    while member == nil || language == .swift {
      if self[next].spelling == ".", self[next + 1].kind == .word || self[next + 1].kind == .number
      {
        member = next + 1
        next += 2
      } else if ["?", "!", "["].contains(self[next].spelling), !self[next].followsSpace {
        next = index(after: next)
      } else {
        break
      }
    }
    // As in `(first, second) = …`.
    let tupleEnd = (next..<next + 8).first {
      self[$0].kind != .word && self[$0].spelling != "," && self[$0].spelling != "."
    }
    if let tupleEnd, self[tupleEnd].spelling == ")", self[tupleEnd + 1].spelling == "=",
      self[Int(self[tupleEnd].partner) - 1].kind != .word
        || self[Int(self[tupleEnd].partner)].startsLine
    {
      return true
    }
    if ["=", "+=", "-=", "*=", "/=", "++", "--"].contains(self[next].spelling) { return true }
    guard let member, language == .objectiveC || self[next].kind == .open else { return false }
    let name = bytes(at: member)
    return ["add", "append", "insert", "remove", "set", "toggle", "update"].contains {
      name.starts(with: $0.utf8)
    }
  }
}
