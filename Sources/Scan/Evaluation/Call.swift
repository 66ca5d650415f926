/// A call with its arguments evaluated.
struct Call {
  struct Argument {
    var label: String?
    var value: Value
    var isTrailing = false
  }

  var name: String
  /// The token of its name.
  let position: Int
  let arguments: [Argument]
  let scope: Scope
  let identity: Identity

  init(
    _ name: String, at position: Int, _ arguments: [Argument], on receiver: Value?, in scope: Scope
  ) {
    self.name = name
    self.position = position
    self.arguments = arguments
    self.scope = scope
    identity = Identity(name).then(receiver?.identity).then(arguments.map(\.value.identity))
  }

  subscript(label: String) -> Value? { arguments.first { $0.label == label }?.value }

  /// The first argument, if it has no label.
  var first: Value? {
    arguments.first.flatMap { $0.label == nil && !$0.isTrailing ? $0.value : nil }
  }
  var trailing: Value? { arguments.first(where: \.isTrailing)?.value }
  var unlabelled: [Value] { arguments.filter { $0.label == nil && !$0.isTrailing }.map(\.value) }

  /// For each parameter, the arguments that go to it. `nil` if the labels do not fit.
  func matching(_ parameters: [Parameter], firstLabel: String?) -> [[Value]]? {
    var rest = arguments[...]
    if !rest.isEmpty { rest[0].label = firstLabel }
    var matched: [[Value]] = []
    for (index, parameter) in parameters.enumerated() {
      let mayBeLeftOut =
        parameter.defaultValue != nil || parameter.isVariadic || parameter.isOptional
      var values: [Value] = []
      if let next = rest.first {
        let fits =
          next.isTrailing
          ? Self.takesTrailing(parameters[index...], mayBeLeftOut: mayBeLeftOut, rest.count)
          : next.label == parameter.label
        if fits { values = [rest.removeFirst().value] }
      }
      while parameter.isVariadic, let next = rest.first, next.label == nil, !next.isTrailing {
        values.append(rest.removeFirst().value)
      }
      guard !values.isEmpty || mayBeLeftOut else { return nil }
      matched.append(values)
    }
    return rest.isEmpty ? matched : nil
  }

  /// Whether the first of `parameters` takes the first of so many trailing closures.
  private static func takesTrailing(
    _ parameters: ArraySlice<Parameter>, mayBeLeftOut: Bool, _ closures: Int
  ) -> Bool {
    guard mayBeLeftOut, parameters.count > closures else { return true }
    let needed = parameters.dropFirst().count { $0.defaultValue == nil && !$0.isOptional }
    return parameters.first?.type?.isFunction == true && needed < closures
  }
}
