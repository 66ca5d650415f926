/// Every form that the alert at the end of one route can take.
///
/// The first path answers yes to each open question. Each question is then answered the other way
/// once, with the answers before it kept. So every branch is seen, and not every mix of branches.
/// All that is done again for each system and device that the code tells apart.
struct Exploration: Sendable {
  /// In the order found, each once.
  private(set) var sketches: [Sketch] = []
  private(set) var availability: [Sketch: Availability] = [:]
  /// Whether any path got to the route's first step.
  private(set) var isReached = false
  /// Whether that took passing conditions that seem false.
  private(set) var isForced = false
  /// Whether the code is for other systems or devices than those that are drawn.
  private(set) var isRuledOut = false
  private(set) var passedLimit = false
  /// The app's types that were made on the way to a form.
  private(set) var madeTypes: Set<Declaration> = []
  private var steps = 0

  init(_ route: Route, in survey: Survey) {
    for isForced in [false, true] where sketches.isEmpty && !passedLimit && !isReached {
      self.isForced = isForced
      exploreEverywhere(route, in: survey)
    }
  }

  mutating func keepSketches(where isKept: (Sketch) -> Bool) { sketches = sketches.filter(isKept) }

  private mutating func exploreEverywhere(_ route: Route, in survey: Survey) {
    var asksVersion = false
    var asksDevice = false
    var results: [(sketches: [Sketch], system: Availability, device: Availability)] = []
    // A system older than iOS 18 is drawn as that is, and only for what no newer one shows.
    for (version, system) in [
      (26, Availability.ios26), (18, .ios18), (survey.deploymentTarget, .ios18),
    ] {
      guard results.isEmpty || asksVersion,
        results.count < 2 || version == 18 || version < 18 && results.allSatisfy(\.sketches.isEmpty)
      else { break }
      for device in [Availability.phone, .pad] where device == .phone || asksDevice {
        let platform = Platform(version: version, isPad: device == .pad)
        results.append((explore(route, in: survey, on: platform), system, device))
        asksVersion = asksVersion || platform.wasAskedVersion
        asksDevice = asksDevice || platform.wasAskedDevice
        isRuledOut = isRuledOut || platform.questions > 0
      }
    }
    for (found, system, device) in results {
      let places = (asksVersion ? system : [.ios26, .ios18]).union(
        asksDevice ? device : [.phone, .pad])
      for sketch in found {
        if availability[sketch] == nil { sketches.append(sketch) }
        availability[sketch, default: []].formUnion(places)
      }
    }
  }

  private mutating func explore(_ route: Route, in survey: Survey, on platform: Platform)
    -> [Sketch]
  {
    var found: [Sketch] = []
    var plans: [(kept: ArraySlice<Decisions.Choice>, changed: Decisions.Choice?)] = [([], nil)]
    // A question met on the way to no alert is worth asking again on the way to one.
    var reversed: [Bool: Set<Identity>] = [:]
    var tried = 0
    while let plan = plans.popLast() {
      tried += 1
      // Most of what only seems to be a notice is none.
      if route.seed != .stock,
        tried > (found.isEmpty ? ScanLimits.pathsToNotice : ScanLimits.branches)
      {
        break
      }
      guard tried <= ScanLimits.paths, steps <= ScanLimits.stepsInAll else {
        passedLimit = true
        break
      }
      let path = Path(
        route, in: survey, on: platform,
        decisions: Decisions(following: plan.kept, then: plan.changed))
      var isFruitful = false
      let ending = path.follow(isForced: isForced)
      steps += path.steps
      switch ending {
      case .alert(let sketch):
        if found.isEmpty { plans = [] }
        found.append(sketch)
        madeTypes.formUnion(path.madeTypes)
        (isFruitful, isReached) = (true, true)
      case .elsewhere where found.isEmpty:
        isReached = true
        return []
      case .elsewhere, .blocked: isReached = true
      case .missed: break
      case .pastLimit:
        passedLimit = true
        return found
      }
      let choices = path.decisions.choices
      for (number, choice) in choices.enumerated()
      where reversed[isFruitful, default: []].insert(choice.question).inserted {
        plans.append(
          (choices[..<number], Decisions.Choice(question: choice.question, answer: !choice.answer)))
      }
    }
    return found
  }
}
