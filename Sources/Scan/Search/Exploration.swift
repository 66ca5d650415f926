/// Every form that the alert at the end of one route can take.
///
/// The first path answers yes to each open question. Each question is then answered the other way
/// once, with the answers before it kept. So every branch is seen, and not every mix of branches.
struct Exploration: Sendable {
  /// In the order found, each once.
  private(set) var sketches: [Sketch] = []
  /// Whether any path got to the route's first call.
  private(set) var isReached = false
  private(set) var passedLimit = false

  init(_ route: Route, index: Index, wrappers: [Wrapper]) {
    for isForced in [false, true] where !isReached && !passedLimit {
      explore(route, index: index, wrappers: wrappers, isForced: isForced)
    }
  }

  private mutating func explore(_ route: Route, index: Index, wrappers: [Wrapper], isForced: Bool) {
    var plans: [[Decisions.Choice]] = [[]]
    // A question met on the way to no alert is worth asking again on the way to one.
    var reversed: [Bool: Set<Identity>] = [:]
    for _ in 0..<ScanLimits.paths {
      guard let plan = plans.popLast() else { return }
      let evaluator = Evaluator(
        index: index, wrappers: wrappers, decisions: Decisions(following: plan))
      var isFruitful = false
      switch evaluator.follow(route, isForced: isForced) {
      case .alert(let sketch):
        if sketches.isEmpty { plans = [] }
        if !sketches.contains(sketch) { sketches.append(sketch) }
        isFruitful = true
        isReached = true
      case .elsewhere where sketches.isEmpty:
        isReached = true
        return
      case .elsewhere, .blocked: isReached = true
      case .missed: break
      }
      passedLimit = passedLimit || evaluator.passedLimit
      if evaluator.passedLimit { return }
      let choices = evaluator.decisions.choices
      for (number, choice) in choices.enumerated()
      where reversed[isFruitful, default: []].insert(choice.question).inserted {
        plans.append(
          choices[..<number] + [Decisions.Choice(question: choice.question, answer: !choice.answer)]
        )
      }
    }
    passedLimit = !plans.isEmpty
  }
}
