/// Entering the body of a function or a closure.
extension Evaluator {
  /// Calls a closure or a function that is held as a value. Arguments left out are unknown.
  func apply(_ callable: Value, to values: [Value]) -> Value {
    let callee = resolve(callable)
    let identity = callee.identity.then(values.map(\.identity))
    func argument(_ number: Int, _ name: String) -> Value {
      values[safe: number] ?? .unknown(Unknown(identity: identity.then(number), name: name))
    }
    switch callee {
    case .closure(let parameters, let body, let outer):
      let scope = makeScope(outer.frame, parent: outer, identity: identity)
      for (number, name) in (parameters.isEmpty ? values.indices.map { "$\($0)" } : parameters)
        .enumerated()
      {
        let isSpread = values.count == 1 && parameters.count > 1
        let value =
          isSpread ? member(String(number), of: values[0], in: scope) : argument(number, name)
        scope.variables[name] = Scope.Variable(value: value)
      }
      return value(of: body, in: scope)
    case .function(let function, let receiver, let outer):
      let arguments = function.parameters.enumerated().map { [argument($0, $1.name)] }
      guard let outer else {
        return invoke(Frame(function, receiver: receiver), with: arguments, as: identity)
      }
      return run(
        function, with: arguments, in: makeScope(outer.frame, parent: outer, identity: identity))
    case .unknown(var result):
      result.identity = identity
      result.type = nil
      result.arguments = values
      return .unknown(result)
    default: return callee
    }
  }

  /// Runs the body of a frame's declaration.
  func invoke(_ frame: Frame, with arguments: [[Value]], as identity: Identity) -> Value {
    let result = run(frame.declaration, with: arguments, in: makeScope(frame, identity: identity))
    return frame.declaration.kind == .initializer ? frame.receiver ?? result : result
  }

  private func run(_ declaration: Declaration, with arguments: [[Value]], in scope: Scope) -> Value
  {
    for (parameter, values) in zip(declaration.parameters, arguments) {
      let type = resolved(parameter.type, in: scope.frame)
      let given =
        parameter.isVariadic
        ? .list(values)
        : values.first ?? parameter.defaultValue.map { value(of: Block(span: $0), in: scope) }
      // A macro's argument is put in as it is written.
      let bound = given.map { type == nil ? $0 : coerce($0, to: type, in: scope) }
      scope.variables[parameter.name] = Scope.Variable(value: bound ?? .null, type: type)
    }
    let code = scope.frame.target.flatMap(declaration.code) ?? declaration.body
    let result = value(of: code ?? .empty, in: scope)
    return coerce(result, to: resolved(declaration.type, in: scope.frame), in: scope)
  }
}
