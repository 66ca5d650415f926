/// Follows one path along a route, and gives the alert at its end.
///
/// It reads the app's code as an interpreter would, but runs none of it and has no effects. A
/// condition that it cannot settle is put to `decisions`. Calls and members are deferred, so it
/// only ever enters the functions that the alert's words come from.
final class Evaluator {
  enum Ending {
    case alert(Sketch)
    /// A call on the route is to something else, on any path.
    case elsewhere
    /// On this path, the wrapper that is called does not show this alert.
    case blocked
    /// This path does not get to the route's first call.
    case missed
  }

  let index: Index
  let wrappers: [Wrapper]
  var decisions: Decisions
  /// Every property that has been set, by its owner's identity and its name.
  var properties: [Identity: Value] = [:]
  /// The instances that stand for any unknown value of their types.
  var models: [String: Value] = [:]
  /// The steps that show the model just made.
  var presentation: ArraySlice<Route.Step> = []
  var alert: MadeAlert?
  /// The stored properties whose assignments are being followed.
  var traced: Set<String> = []
  /// Set where nothing more is to be learnt from the route's statements.
  var isHalted = false
  /// Whether a branch was chosen by the case of a parameter, which the callers may know.
  var asksCallers = false
  /// Whether the route's latest call has been met and has not led on.
  var isRefuted = false
  /// Whether some value was left unknown for being past the bounds on work.
  private(set) var passedLimit = false
  private var steps = 0
  private var depth = 0
  private var scopes: [Scope] = []
  private var deferrals: [Deferred] = []

  init(index: Index, wrappers: [Wrapper], decisions: Decisions) {
    self.index = index
    self.wrappers = wrappers
    self.decisions = decisions
  }

  /// Call it once.
  func follow(_ route: Route, isForced: Bool) -> Ending {
    defer { releaseCycles() }
    guard let first = route.steps.first else { return .missed }
    let frame = Frame(first.place.declaration, receiver: nil)
    frame.isForced = isForced
    frame.steps = route.steps[...]
    let result = enter(frame, at: first.place.position, origin: .parameter)
    while !isHalted, let next = presentation.first {
      let shown = Frame(next.place.declaration, receiver: nil)
      shown.steps = presentation
      presentation = []
      _ = enter(shown, at: next.place.position, origin: nil)
    }
    isHalted = false
    guard let alert else {
      return isRefuted ? .elsewhere : frame.target == nil ? .blocked : .missed
    }
    return .alert(sketch(of: alert, isReturned: result.identity == alert.identity))
  }

  /// Runs a declaration's code towards a token, knowing nothing of its receiver or its arguments.
  func enter(_ frame: Frame, at position: Int, origin: Origin?) -> Value {
    let declaration = frame.declaration
    frame.target = position
    frame.receiver =
      frame.receiver
      ?? (declaration.isStatic
        ? .type(declaration.owner)
        : standIn(for: Unknown(identity: Identity("self"), type: TypeName(declaration.owner))))
    let scope = makeScope(frame, identity: Identity(declaration.fullName))
    for parameter in declaration.parameters {
      let type = resolved(parameter.type, in: frame)
      let unknown = Unknown(
        identity: scope.identity.then(parameter.name), name: parameter.name, type: type,
        origin: origin)
      scope.variables[parameter.name] = Scope.Variable(value: standIn(for: unknown), type: type)
    }
    let result = value(of: declaration.code(around: position) ?? .empty, in: scope)
    return coerce(result, to: resolved(declaration.type, in: frame), in: scope)
  }

  /// Counts one step of work. Past the bounds it gives `nil`, and does not call `body`.
  @discardableResult
  func bounded<Result>(_ body: () -> Result) -> Result? {
    guard steps < ScanLimits.steps, depth < ScanLimits.depth else {
      passedLimit = true
      return nil
    }
    steps += 1
    depth += 1
    defer { depth -= 1 }
    return body()
  }

  func deferring(_ identity: Identity, _ work: @escaping (Effort) -> Value) -> Value {
    let deferred = Deferred(identity, work: work)
    deferrals.append(deferred)
    return .deferred(deferred)
  }

  /// The same value, no longer deferred.
  func resolve(_ value: Value, _ effort: Effort = .full) -> Value {
    guard case .deferred(let deferred) = value else { return value }
    if let known = deferred.results[effort] { return known }
    // A value that turns out to be made from itself is unknown there.
    let unknown = Value.unknown(Unknown(identity: deferred.identity))
    deferred.results[effort] = unknown
    let result =
      deferred.work.flatMap { work in bounded { resolve(work(effort), effort) } } ?? unknown
    deferred.results[effort] = result
    return result
  }

  func makeScope(_ frame: Frame, parent: Scope? = nil, identity: Identity) -> Scope {
    let scope = Scope(frame, parent: parent, identity: identity)
    scopes.append(scope)
    return scope
  }

  func standIn(for unknown: Unknown) -> Value {
    Value.unknown(unknown).typeName.flatMap { models[$0] } ?? .unknown(unknown)
  }

  /// A written type, under its full name.
  func resolved(_ type: TypeName?, in frame: Frame) -> TypeName? {
    guard var type else { return nil }
    type.name = index.fullName(of: type.name, inside: frame.declaration.owner)
    return type
  }

  /// Closures hold their scopes and are held by them. Emptying both also keeps a long chain of
  /// values from being freed by recursion.
  private func releaseCycles() {
    for scope in scopes {
      scope.variables = [:]
      scope.frame.receiver = nil
      scope.frame.assigned = nil
    }
    for deferred in deferrals {
      deferred.work = nil
      deferred.results = [:]
    }
    properties = [:]
  }
}
