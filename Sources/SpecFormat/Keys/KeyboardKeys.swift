extension Coding<Keyboard?> {
  /// A type of keyboard, or a truth value.
  static var keyboard: Coding {
    let truths: [(name: String, value: Keyboard?)] =
      ["true", "yes", "on"].map { ($0, .text) } + ["false", "no", "off", "none"].map { ($0, nil) }
    let choices = Keyboard.allCases.map { ($0.rawValue, Optional($0)) } + truths
    let named = choice("keyboard", choices)
    return Coding(
      read: { node, _, context in node.isNull ? nil : try named(node, in: context) },
      schema: { .anyOf(named.schema($0), ["enum": .array([.bool(true), .bool(false), .null])]) })
  }
}
