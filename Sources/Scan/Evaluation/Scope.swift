/// The way to one alert: a call in some function, then a call in the function called, and so on to
/// the expression that makes the alert.
struct Route: Sendable {
  struct Step: Sendable {
    var place: Place
    /// Where the step makes an instance of this type for the next to show, and calls nothing.
    var model: String?
  }

  var steps: [Step]
}

/// One run of a function's or a property's code.
final class Frame {
  let declaration: Declaration
  var receiver: Value?
  /// The token that this run must get to, until it does.
  var target: Int?
  /// The route from that token on. It is empty where the target is an assignment, or is none.
  var steps: ArraySlice<Route.Step> = []
  /// Whether to head for the target even through conditions that are known to fail.
  var isForced = false
  /// What the assignment that is the target has assigned.
  var assigned: Value?

  init(_ declaration: Declaration, receiver: Value?) {
    self.declaration = declaration
    self.receiver = receiver
  }

  var file: SourceFile { declaration.file }

  func leads(through span: Range<Int>) -> Bool { target.map(span.contains) ?? false }
}

/// The local variables of one block.
final class Scope {
  struct Variable {
    var value: Value
    var type: TypeName?
  }

  let frame: Frame
  let parent: Scope?
  let identity: Identity
  var variables: [String: Variable] = [:]

  init(_ frame: Frame, parent: Scope?, identity: Identity) {
    self.frame = frame
    self.parent = parent
    self.identity = identity
  }

  /// The innermost scope that has a variable of this name.
  func declaring(_ name: String) -> Scope? {
    sequence(first: self, next: \.parent).first { $0.variables[name] != nil }
  }

  subscript(name: String) -> Value? { declaring(name)?.variables[name]?.value }
}
