/// Guides an interpreter along a route once, with one set of answers to what the source leaves open.
final class Path: Guide {
  enum Ending {
    case alert(Sketch)
    /// A call on the route is to something else, on any path.
    case elsewhere
    /// On this path, what is called does not show the alert.
    case blocked
    /// This path does not get to the route's first step.
    case missed
    case pastLimit
  }

  /// The steps that a call may take if it is given run-time values, and so is likely real work.
  private static let stepsOfUnknownCall = 20_000
  /// The steps that an overlay may take, past which it is more than a small card.
  private static let stepsOfNotice = 2_000
  /// The same as `stepsOfUnknownCall`, for one that gives no words.
  private static let stepsOfTrial = 1_000

  let platform: Platform
  private(set) var decisions: Decisions
  private(set) var steps = 0
  private(set) var madeTypes: Set<Declaration> = []
  /// Whether the route is only a view's overlay, which may well be no notice.
  private let isTentative: Bool
  private let survey: Survey
  private let slicer: Slicer
  private let arrivals: Arrivals
  /// The calls under way that are not on the route.
  private var detours = 0
  /// While a call is run only if it is settled, its interpreter.
  private var trial: Interpreter?

  init(_ route: Route, in survey: Survey, on platform: Platform, decisions: Decisions) {
    self.survey = survey
    self.platform = platform
    self.decisions = decisions
    isTentative = if case .overlay = route.seed { route.steps.count == 1 } else { false }
    slicer = Slicer(survey)
    arrivals = Arrivals(route, in: survey)
  }

  /// The declarations that a probe's call may be to.
  var probed: [Declaration] { arrivals.probed }

  /// Call it once.
  func follow(isForced: Bool) -> Ending {
    let interpreter = Interpreter(index: survey.index, library: .standard, guide: self)
    if isTentative { interpreter.stepLimit = Self.stepsOfNotice }
    defer { (steps, madeTypes) = (interpreter.steps, interpreter.madeTypes) }
    do {
      var isFirst = true
      while let step = arrivals.startLeg() {
        try runLeg(
          from: step, isFirst: isFirst, isForced: isForced && isFirst || step.isForced,
          on: interpreter)
        slicer.endLeg()
        isFirst = false
      }
      return try arrivals.sketch().map(Ending.alert) ?? arrivals.failure
    } catch Interruption.pastLimit {
      return .pastLimit
    } catch {
      return arrivals.failure
    }
  }

  /// Runs a declaration's code towards a step, knowing nothing of its receiver or its arguments.
  private func runLeg(
    from step: Route.Step, isFirst: Bool, isForced: Bool, on interpreter: Interpreter
  ) throws {
    let declaration = step.place.declaration
    var receiver: Value? = declaration.owner.isEmpty ? nil : .type(declaration.owner)
    if receiver != nil, !declaration.isStatic {
      let type = TypeName(survey.index.fullName(of: declaration.owner, inside: ""))
      var own = Unknown(.receiver, type: type, .runTime).unwrapped
      // The receiver of a method of strings or of errors is handed over as an argument is.
      if isFirst, AppleTypes.isText(type.name) {
        (own.name, own.reason, own.function) = ("text", .parameter(of: declaration), declaration)
      }
      receiver = standIn(for: own)
    }
    let scope = interpreter.makeScope(in: declaration, receiver: receiver)
    if case .keeps = step.role { return try arrivals.keep(in: scope) }
    scope.frame.head(for: step.place.position, isForced: isForced)
    try Statements.declareParameters(of: declaration, in: scope, areKnownToCallers: isFirst)
    do {
      let value = try Statements(scope).value(
        of: declaration.code(around: step.place.position) ?? .empty)
      let result = try Conversions(scope).coerce(
        value, to: survey.index.resolved(declaration.type, in: declaration))
      try arrivals.finishLeg(in: scope, giving: result)
    } catch Interruption.finished {
      try? arrivals.finishLeg(in: scope, giving: .void)
    } catch Interruption.thrown where arrivals.hasSubject {
      return
    }
  }

  func answer(_ question: Identity, required: Bool?) -> Bool {
    if let trial, required == nil {
      trial.stepLimit = -1
      return true
    }
    return decisions.answer(
      question,
      required: required ?? (arrivals.isReading && arrivals.states.contains(question) ? true : nil))
  }

  func run(_ block: ParsedBlock, in scope: Scope) throws -> Flow? {
    try slicer.run(block, in: scope)
  }
  func willRead(_ name: String) throws { if trial == nil { try slicer.willRead(name) } }
  func arrive(at call: Call) throws -> Value { try arrivals.arrive(at: call) }
  func arriveAtAssignment() { arrivals.isAtAssignment = true }
  func standIn(for unknown: Unknown) -> Value { arrivals.standIn(for: unknown) }

  func didStore(_ value: Value, as name: String, in owner: Value, property: Declaration?) throws {
    guard let position = try arrivals.didStore(value, as: name, in: owner, property: property)
    else { return }
    slicer.includeRestOfBlock(until: name, holding: position)
    throw Interruption.finished
  }

  func value(of state: StoredState) throws -> Value {
    if let written = arrivals.written(state.property) { return written }
    let value = try StateReading(
      state, writers: survey.writers, isSettled: arrivals.settles(state.property)
    ).value()
    if let presence = value.unknown?.presence, state.property.attributes.contains("State") {
      arrivals.states.insert(presence)
    }
    if value.unknown != nil, state.property.kind == .variable { arrivals.mutableReads += 1 }
    return value
  }

  func result(of invocation: Invocation) throws -> Value {
    let interpreter = invocation.call.scope.interpreter
    let relevance = Relevance(invocation: invocation)
    let effort = relevance.effort
    guard effort != .skip else { return try invocation.skipped() }
    if !relevance.hasKnownInputs,
      interpreter.stack.count(where: { $0 === invocation.declaration }) >= 2
    {
      return try invocation.skipped(.unsupported("'\(invocation.declaration.name)' calls itself"))
    }
    guard trial == nil else { return try invocation.run() }
    // A closure that it is given may need statements that have been put off.
    let takesClosure = invocation.call.arguments.contains { $0.value.function != nil }
    if effort == .ifSettled, !takesClosure {
      return try settledResult(of: invocation, isKnown: relevance.hasKnownInputs)
    }
    if effort == .ifSettled, !relevance.hasKnownInputs, invocation.declaration.kind == .function {
      return try invocation.skipped()
    }
    let (start, limit) = (decisions.choices.count, interpreter.stepLimit)
    let room =
      relevance.hasKnownInputs ? (limit - interpreter.steps) * 3 / 4 : Self.stepsOfUnknownCall
    if detours == 0 { interpreter.stepLimit = min(limit, interpreter.steps + room) }
    detours += 1
    defer {
      detours -= 1
      interpreter.stepLimit = limit
    }
    do {
      return localized(try invocation.run(), by: invocation, firstChoice: start)
    } catch Interruption.pastLimit where detours == 1 {
      decisions.settle(from: start)
      interpreter.stepLimit = limit
      return try invocation.skipped(.pastLimit)
    } catch Interruption.impossible
      where decisions.choices.count == start && invocation.receiver?.unknown != nil
    {
      // A subclass must override it.
      return try invocation.skipped()
    }
  }

  private func settledResult(of invocation: Invocation, isKnown: Bool) throws -> Value {
    let interpreter = invocation.call.scope.interpreter
    let (assumptions, memory, limit) = (
      interpreter.assumptions, interpreter.memory, interpreter.stepLimit
    )
    let room = isKnown ? (limit - interpreter.steps) / 2 : Self.stepsOfTrial
    (trial, interpreter.stepLimit) = (interpreter, min(limit, interpreter.steps + room))
    let result = Result { try invocation.run() }
    let isSettled = interpreter.stepLimit >= 0
    (trial, interpreter.stepLimit) = (nil, limit)
    switch result {
    case .success(let value) where isSettled: return value
    case .failure(Interruption.thrown(let error)) where isSettled && error.unknown == nil:
      throw Interruption.thrown(error)
    default: break
    }
    (interpreter.assumptions, interpreter.memory) = (assumptions, memory)
    // What it may have changed is no longer known.
    for case .object(let object) in [invocation.receiver ?? .none]
      + invocation.call.arguments.map(\.value)
    {
      object.isShared = true
      object.fields = object.fields.filter {
        Members(invocation.call.scope).property($0.key, of: .object(object))?.kind == .constant
      }
    }
    if invocation.declaration.has(modifier: "mutating") {
      try invocation.call.mutate(
        to: invocation.call.unknown(invocation.receiver?.typeName.map { TypeName($0) }))
    }
    return try invocation.skipped()
  }

  /// The app's own way to localise often has overrides and fallbacks, but the text that it gives is
  /// that of the key which it is given.
  private func localized(_ result: Value, by invocation: Invocation, firstChoice: Int) -> Value {
    guard let type = invocation.resultType?.name, AppleTypes.isText(type) else { return result }
    let worded = invocation.call.arguments.compactMap(\.value.phrase).filter(\.hasWords)
    // What makes an attributed string of a text gives it a look, and keeps its words.
    if type.hasSuffix("AttributedString"), worded.count == 1, result.phrase?.hasWords != true {
      decisions.settle(from: firstChoice)
      return .text(Strings.withoutMarks(worded[0]))
    }
    let literals = ([invocation.receiver] + invocation.call.arguments.map(\.value)).compactMap {
      $0?.string
    }
    if let key = result.phrase?.lookup?.key.joined(), literals.contains(key) {
      decisions.settle(from: firstChoice)
    }
    return result.updating { if $0.keys.isEmpty, $0.function == nil { $0.keys = literals } }
  }
}
