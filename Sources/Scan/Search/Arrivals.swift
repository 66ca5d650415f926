/// What happens at each step of a route, and what the steps leave for those after them.
final class Arrivals {
  /// What the last step has made.
  private enum Subject {
    /// One that code may still change.
    case controller(Object, Scope)
    case notice(Value, parts: [Argument], api: String, style: String, Scope)
    case finished(Sketch)
  }

  private(set) var probed: [Declaration] = []
  /// Whether an alert's own builders are being run.
  private(set) var isReading = false
  /// The questions of whether a view's own state is there. It is, while the view shows an alert.
  var states: Set<Identity> = []
  /// How often a property that may change has been read.
  var mutableReads = 0
  private let survey: Survey
  private var steps: ArraySlice<Route.Step>
  private var subject: Subject?
  /// The instances that stand for any unknown value of their types.
  private var models: [String: Value] = [:]
  /// What the leg under way has made or returned.
  private var made: Identity?
  private var written: [Declaration: Value] = [:]
  /// The types whose properties the route sets.
  private var setOwners: Set<String> = []
  private var isLegOpen = false
  private var isReached = false
  private var isRefuted = false
  private var returningFunction: Declaration?

  init(_ route: Route, in survey: Survey) {
    self.survey = survey
    steps = route.steps[...]
  }

  var hasSubject: Bool { subject != nil }
  var failure: Path.Ending { isRefuted ? .elsewhere : isReached ? .blocked : .missed }

  /// The first step of the next leg; `nil` after the last, or if the leg before did not get to its end.
  func startLeg() -> Route.Step? {
    guard !isLegOpen, let step = steps.first else { return nil }
    (isLegOpen, made) = (true, nil)
    return step
  }

  func finishLeg(in scope: Scope, giving result: Value) throws {
    if case .controller(let alert, _) = subject, result.object === alert {
      returningFunction = scope.frame.declaration
    }
    guard scope.frame.target != nil, let term = scope.frame.untypedTarget else { return }
    // Nothing has said what type `.init(…)` or `.name(…)` makes, so its labels must.
    isReached = true
    let arguments = term.arguments ?? []
    let type: String? =
      switch steps.first?.role {
      case .makes(let model): model.kind == .enumerationCase ? model.owner : model.fullName
      case .shows(.stock): StockAlerts.type(madeWith: arguments)
      default: nil
      }
    guard let type, arguments.contains(where: { $0.label != nil }) else {
      isRefuted = true
      return
    }
    scope.frame.target = nil
    _ = try arrive(
      at: Call(term.name, on: .type(type), arguments, at: term.position, in: term.scope))
  }

  func keep(in scope: Scope) throws {
    guard case .keeps(let property)? = steps.popFirst()?.role else { return }
    written[property] = try StoredState(
      property, of: scope.frame.receiver?.value ?? .none, in: scope
    ).initialValue()
    setOwners.insert(property.owner)
    (isLegOpen, isReached) = (false, true)
  }

  func standIn(for unknown: Unknown) -> Value {
    guard !models.isEmpty else { return .unknown(unknown) }
    if let item = unknown.type?.element.flatMap({ models[$0.name] }) {
      return .array([item], isOpen: true)
    }
    return unknown.type.flatMap { models[$0.name] } ?? .unknown(unknown)
  }

  func written(_ property: Declaration) -> Value? { written[property] }
  func settles(_ property: Declaration) -> Bool { setOwners.contains(property.owner) }

  /// Gives the assignment's token if it is the step that ends a leg.
  func didStore(_ value: Value, as name: String, in owner: Value, property: Declaration?) throws
    -> Int?
  {
    if let property, setOwners.contains(property.owner) { written[property] = value }
    if case .record = owner, let type = owner.typeName, models[type]?.identity == owner.identity {
      models[type] = owner
    }
    if case .notice(let made, var parts, let api, let style, let scope) = subject {
      // As in `hud.label.text = …`.
      let links = owner.term?.chain ?? []
      let path = links.drop { $0.unknown.identity != made.identity }.dropFirst().map(\.name)
      if owner.identity == made.identity || !path.isEmpty
        || links.first?.base?.identity == made.identity
      {
        parts.append(
          Argument(
            ((path.isEmpty && owner.identity != made.identity ? links.map(\.name) : path) + [name])
              .joined(separator: "_"), value))
        subject = .notice(made, parts: parts, api: api, style: style, scope)
      }
    }
    guard let step = steps.first, case .sets(let wanted) = step.role, isLegOpen,
      name == wanted.name, isAtAssignment
    else { return nil }
    isAtAssignment = false
    isReached = true
    let isRare = survey.index.declarations(named: name).count == 1
    guard property === wanted || (property == nil && isRare && owner.typeName == nil) else {
      isRefuted = true
      throw Interruption.impossible
    }
    guard !value.isNone, value.string != "" else { throw Interruption.impossible }
    written[wanted] = value
    setOwners.insert(wanted.owner)
    steps.removeFirst()
    isLegOpen = false
    return step.place.position
  }

  /// Whether the assignment that is the step is about to store.
  var isAtAssignment = false

  func arrive(at call: Call) throws -> Value {
    guard let step = steps.popFirst() else { throw Interruption.impossible }
    isReached = true
    let name = call.name
    let callee = try Calls(call.scope).callee(of: call)
    let result: Value?
    switch step.role {
    case .calls(let function): result = try enter(function, by: call, to: callee)
    case .makes(let model): result = try make(model, by: call, to: callee)
    case .shows(.stock): result = try showStock(call, named: name, to: callee)
    case .shows(.notice(let style)):
      result = try showNotice(call, named: name, to: callee, style: style)
    case .shows(.overlay(let style)): result = try showOverlay(call, style: style)
    case .probes:
      probed =
        callee.matches.map(\.declaration)
        + (callee.madeType.flatMap { survey.index.type($0) }.map { [$0] } ?? [])
      if case .local(let value) = callee, case .declared(let function, _, _)? = value.function {
        probed = [function]
      }
      throw Interruption.finished
    case .sets, .keeps: result = nil
    }
    guard let result else {
      isRefuted = true
      throw Interruption.impossible
    }
    return result
  }

  func sketch() throws -> Sketch? {
    guard steps.isEmpty else { return nil }
    var sketch: Sketch
    let scope: Scope
    switch subject {
    case nil: return nil
    case .finished(let finished): return finished
    case .controller(let alert, let home):
      (sketch, scope) = (try StockAlerts(home).sketch(ofController: alert), home)
      if sketch.form.buttons.isEmpty {
        sketch.awaitedFunction = sketch.awaitedFunction ?? returningFunction
      }
    case .notice(let made, let parts, let api, let style, let home):
      let reader = NoticeParts(home)
      let isView =
        made.unknown == nil && Members(home).property("body", of: made)?.type?.name == "View"
      let drawn = try isView ? reader.sketch(ofView: made, api: api, style: style) : nil
      let fields = made.unknown == nil ? NoticeParts.parts(of: made) : []
      let own = try reader.sketch(of: fields, api: api, style: style)
      let given = try reader.sketch(of: parts, api: api, style: style)
      let candidates = [drawn, own, given].compactMap { $0 }
      guard !isView || drawn != nil,
        let best = candidates.max(by: { $0.form.texts.count < $1.form.texts.count }),
        !best.form.headings.isEmpty
      else {
        isRefuted = drawn == nil && !isView && parts.isEmpty
        return nil
      }
      (sketch, scope) = (best, home)
    }
    return completed(sketch, in: scope)
  }

  private func completed(_ sketch: Sketch, in scope: Scope) -> Sketch {
    var sketch = sketch
    sketch.awaitedFunction = sketch.awaitedFunction ?? scope.interpreter.assumptions.branchedOn
    sketch.keysWithFallback = scope.interpreter.keysWithFallback
    return sketch
  }

  private func finish(with sketch: Sketch, in scope: Scope) throws -> Value? {
    subject = .finished(completed(sketch, in: scope))
    isLegOpen = false
    throw Interruption.finished
  }

  /// `nil` if the call is to something else.
  private func enter(_ function: Declaration, by call: Call, to callee: Calls.Callee) throws
    -> Value?
  {
    guard let next = steps.first else { return nil }
    let target = (next.place.position, next.isForced)
    let result: Value
    if case .local(let value) = callee {
      guard case .declared(function, _, let home)? = value.function,
        let match = Match(function, function.parameters, given: call.arguments)
      else { return nil }
      var invocation = Invocation(match, for: call, receiver: nil)
      (invocation.home, invocation.target) = (home, target)
      result = try invocation.run()
    } else {
      // A call of what it overrides may get to it too.
      let isOverridden =
        call.receiver?.object == nil && !call.isSuper && function.kind == .function
        && callee.matches.contains {
          $0.declaration.owner != function.owner
            && survey.index.lineage(of: function.owner).contains($0.declaration.owner)
        }
      guard
        let match = callee.matches.first(where: { $0.declaration === function })
          ?? (isOverridden ? Match(function, function.parameters, given: call.arguments) : nil)
      else { return nil }
      if let type = callee.madeType {
        result = try Instances(call.scope).make(type, by: match, for: call, target: target)
      } else {
        var invocation = Calls(call.scope).invocation(of: match, for: call, mayOverride: false)
        invocation.target = target
        result = try invocation.run()
      }
    }
    // What is not handed back is finished.
    guard result.identity == made || isLegOpen && made == nil else { throw Interruption.finished }
    return result
  }

  private func make(_ model: Declaration, by call: Call, to callee: Calls.Callee) throws -> Value? {
    let value: Value
    let name = model.kind == .enumerationCase ? model.owner : model.fullName
    if model.kind == .enumerationCase {
      guard let match = callee.matches.first(where: { $0.declaration === model }) else {
        return nil
      }
      value = try Invocation(match, for: call, receiver: nil).run()
    } else {
      guard let type = callee.madeType, survey.index.lineage(of: type).contains(name) else {
        return nil
      }
      value = try Instances(call.scope).make(
        type, by: callee.matches.first, for: call, isEntered: true)
    }
    guard value.unknown == nil, !value.isNone else { return nil }
    models[name] = value
    made = value.identity
    isLegOpen = false
    return value
  }

  private func showStock(_ call: Call, named written: String, to callee: Calls.Callee) throws
    -> Value?
  {
    let scope = call.scope
    let name = callee.madeType?.lastName ?? written
    if let wrapper = survey.wrappers.first(where: { $0.name == name }) {
      return try finish(with: wrapper.sketch(of: call), in: scope)
    }
    guard callee.matches.isEmpty else { return nil }
    let stock = StockAlerts(scope)
    if survey.index.lineage(of: callee.madeType ?? call.typeName ?? "").contains(
      "UIAlertController")
    {
      let value = try Calls(scope).result(of: call, to: callee)
      guard let alert = value.object else { return nil }
      (subject, made, isLegOpen) = (.controller(alert, scope), value.identity, false)
      return value
    }
    isReading = true
    defer { isReading = false }
    if let sketch = try stock.sketch(of: call, named: callee.madeType ?? name) {
      return try finish(with: sketch, in: scope)
    }
    guard callee.madeType.flatMap({ survey.index.type($0) }) == nil,
      var sketch = try Wrapper(guessing: call, named: name)?.sketch(of: call)
    else { return nil }
    sketch.isGuess = name != "UIAlertView"
    return try finish(with: sketch, in: scope)
  }

  private func showNotice(
    _ call: Call, named written: String, to callee: Calls.Callee, style: String
  ) throws -> Value? {
    let declaration = callee.matches.first?.declaration
    let type = callee.madeType.flatMap { survey.index.type($0) }
    guard ![declaration, type].contains(where: { $0.map(survey.stock.contains) == true }),
      callee.madeType.map(Vocabulary.isNoticeType) ?? true,
      declaration?.body.map({
        declaration?.file.mentions("UNMutableNotificationContent", in: $0.span) == true
      }) != true
    else { return nil }
    // The app's own `showAlert` ends in an alert of iOS's, or in a type that is a seed itself.
    if declaration?.kind == .function, !Vocabulary.namesOwnNotice(written),
      !Vocabulary.namesOwnNotice(declaration?.owner ?? "")
    {
      return nil
    }
    var parts = call.arguments
    if let match = callee.matches.first {
      parts = try match.parameters.indices.compactMap { number in
        let parameter = match.parameters[number]
        let isNamed = parameter.label.flatMap(Vocabulary.part) != nil
        let label =
          isNamed
          ? parameter.label
          : Vocabulary.part(named: parameter.name) == nil && parameter.label == nil && number == 0
            && !parameter.name.lowercased().contains("name") ? nil : parameter.name
        return try match.value(number, from: call.scope).map { Argument(label, $0) }
      }
    } else if !call.scope.isSwift, !parts.isEmpty {
      parts[0].label =
        Vocabulary.part(named: written) == nil && !written.contains("With") ? nil : written
    }
    let value =
      try callee.madeType.map {
        try Instances(call.scope).make(
          $0, by: callee.matches.first, for: call, isEntered: type?.kind == .structure)
      } ?? .external(call.term())
    let api = callee.madeType?.lastName ?? written
    (subject, made, isLegOpen) = (
      .notice(
        value, parts: parts, api: api, style: callee.madeType.flatMap(Vocabulary.standIn) ?? style,
        call.scope), value.identity, false
    )
    return value
  }

  private func showOverlay(_ call: Call, style: String?) throws -> Value? {
    let reads = mutableReads
    let item = call["item"]
    let content = call.arguments.trailing ?? call["content"] ?? call.arguments.leading
    guard item.map({ Conditions(call.scope).isPresent($0, required: true) }) ?? true, let content,
      let sketch = try NoticeParts(call.scope).sketch(
        ofView: content, given: item?.unwrapped, api: "." + call.name, style: style),
      item != nil || mutableReads > reads || !models.isEmpty || !written.isEmpty
    else { throw Interruption.impossible }
    return try finish(with: sketch, in: call.scope)
  }
}

extension Calls.Callee {
  fileprivate var matches: [Match] {
    switch self {
    case .initializer(_, let match): match.map { [$0] } ?? []
    case .methods(let matches): matches
    case .local, .external: []
    }
  }

  fileprivate var madeType: String? {
    if case .initializer(let type, _) = self { type } else { nil }
  }
}
