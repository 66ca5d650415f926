/// One run of a function's or a property's code.
final class Frame {
  let declaration: Declaration
  /// `self`.
  let receiver: Variable?
  /// The same for two runs with the same arguments.
  let identity: Identity
  /// A token that this run must get to, until it does. Branches are chosen to lead there.
  var target: Int?
  /// Whether it had a target, so that it should not give up halfway.
  var isSteered = false
  /// Whether a closure that does not hold the target is being run.
  var isAside = false
  /// Whether to head for the target even through conditions that are known to fail.
  var isForced = false
  /// A `.init(…)` that is the target, and that has not been given a type yet.
  var untypedTarget: Term?

  init(_ declaration: Declaration, receiver: Variable?, identity: Identity) {
    self.declaration = declaration
    self.receiver = receiver
    self.identity = identity
  }

  var file: SourceFile { declaration.file }

  func leads(through span: Range<Int>) -> Bool { target.map(span.contains) ?? false }

  func head(for position: Int, isForced: Bool = false) {
    target = position
    isSteered = true
    self.isForced = isForced
  }
}

final class Variable {
  var value: Value
  var type: TypeName?
  /// The order in which variables were made.
  var serial: Int
  /// The first token that can see it.
  fileprivate var start = 0
  /// One of the same name that it hides.
  fileprivate var hidden: Variable?

  init(_ value: Value, type: TypeName? = nil, serial: Int) {
    self.value = value
    self.type = type
    self.serial = serial
  }
}

/// The local variables of one block.
final class Scope {
  let frame: Frame
  let parent: Scope?
  unowned let interpreter: Interpreter
  private var variables: [String: Variable] = [:]

  init(_ frame: Frame, parent: Scope?, interpreter: Interpreter) {
    self.frame = frame
    self.parent = parent
    self.interpreter = interpreter
  }

  var index: Index { interpreter.index }
  var guide: any Guide { interpreter.guide }
  var isSwift: Bool { frame.file.language == .swift }

  func child() -> Scope { interpreter.makeScope(frame, parent: self) }

  /// Only code from the token `start` on sees it, in whatever order statements are run.
  @discardableResult
  func declare(_ name: String, _ value: Value, type: TypeName? = nil, from start: Int = 0)
    -> Variable
  {
    let variable = Variable(value, type: type, serial: interpreter.nextSerial())
    variable.start = start
    variable.hidden = variables.updateValue(variable, forKey: name)
    return variable
  }

  func variable(_ name: String, at position: Int) -> Variable? {
    var scope: Scope? = self
    while let current = scope {
      var variable = current.variables[name]
      while let candidate = variable {
        if candidate.start <= position { return candidate }
        variable = candidate.hidden
      }
      scope = current.parent
    }
    return nil
  }

  /// A value that only the running app has, which is the same each time that this token is run.
  func unknown(
    at position: Int, name: String = "", type: TypeName? = nil, _ reason: Unknown.Reason = .runTime
  ) -> Value {
    .unknown(Unknown(frame.identity.then(position), name: name, type: type, reason))
  }

  func empty() {
    variables = [:]
    frame.receiver?.value = .none
    frame.untypedTarget = nil
  }
}
