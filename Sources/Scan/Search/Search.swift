/// Finds the app's alerts: from each expression that makes one, back through the wrappers, the models
/// and the state, to the code that gives it its words.
struct Search {
  /// One route, and what was found along it.
  struct Finding {
    var route: Route
    /// Where the alert is reported.
    var place: Place
    /// The declaration that the alert is named after.
    var namesake: Declaration
    var exploration: Exploration
    var followUp: FollowUp?
    /// Whether there were more callers than the limit.
    var isCut = false
    /// Whether it is a helper that nothing calls. A method of the app's own type is not, as iOS may
    /// call it.
    var isUnused = false
    var hasCallers = false
    /// Whether its route may only be following the app's data.
    var isDoubtful = false
    /// Whether its place has added no words to those of the wrapper that it calls.
    var addsNoWords = false
  }

  private struct Node {
    var finding: Finding
    /// The node of the expression that makes the alert.
    var seed: Int
    var callers: [Int] = []
  }

  private typealias Wave = [(route: Route, callee: Int?)]

  private let survey: Survey
  private var nodes: [Node] = []
  private var routesBySeed: [Int: Int] = [:]

  /// A finding with no sketches is a place that could not be evaluated.
  static func findings(in survey: Survey) throws -> [Finding] {
    var survey = survey
    var search = Search(survey: survey)
    let stock = try search.run(from: Seeds.stock(in: survey))
    // What leads to an alert of iOS's is no notice of the app's own, whatever it is called.
    let steps = search.nodes.filter { !$0.finding.exploration.sketches.isEmpty }.flatMap(
      \.finding.route.steps)
    for step in steps {
      survey.stock.insert(step.place.declaration)
      if case .makes(let model) = step.role { survey.stock.insert(model) }
      let isShown =
        step.place.declaration.name == "body" || step.place.declaration.kind == .initializer
      if isShown, let type = survey.index.type(step.place.declaration.owner) {
        survey.stock.insert(type)
      }
    }
    survey.stock.formUnion(search.nodes.flatMap(\.finding.exploration.madeTypes))
    let taken = Set(steps.map(\.place))
    search = Search(survey: survey)
    let own = try search.run(from: Seeds.custom(in: survey).filter { !taken.contains($0.place) })
    return stock + own.filter { !taken.contains($0.place) }
  }

  private mutating func run(from seeds: [Seed]) throws -> [Finding] {
    var wave: Wave = seeds.map {
      (Route(steps: [Route.Step(place: $0.place, role: .shows($0.kind))]), nil)
    }
    while !wave.isEmpty {
      let start = nodes.count
      try explore(wave)
      wave = try routes(into: start..<nodes.count)
    }
    return results(seeds: seeds.count)
  }

  private mutating func explore(_ wave: Wave) throws {
    let explorations = try Workers.map(wave.count) { [survey] in
      Exploration(wave[$0].route, in: survey)
    }
    for ((planned, callee), exploration) in zip(wave, explorations) {
      var route = planned
      route.steps[0].isForced = exploration.isForced
      let first = route.steps[0].place
      var finding = Finding(
        route: route, place: first, namesake: first.declaration, exploration: exploration,
        followUp: FollowUp(exploration.sketches, along: route, in: survey))
      if let callee {
        nodes[callee].callers.append(nodes.count)
        finding.isDoubtful =
          nodes[callee].finding.isDoubtful || nodes[callee].finding.followUp?.trust == .possible
        if finding.isDoubtful, finding.followUp?.isNamedAsWords != true { finding.followUp = nil }
        Self.place(&finding, after: nodes[callee].finding)
      }
      nodes.append(Node(finding: finding, seed: callee.map { nodes[$0].seed } ?? nodes.count))
    }
  }

  /// An alert is reported where it gets its words. Code that only completes it, or only sets the
  /// state that it shows, leaves it where it was.
  private static func place(_ finding: inout Finding, after earlier: Finding) {
    var isKept = false
    switch (earlier.followUp, finding.route.steps[0].role) {
    case (.completion, _):
      isKept = true
      // Callers that add nothing will have callers that add nothing.
      let addsNothing =
        finding.exploration.sketches.count >= earlier.exploration.sketches.count
        && finding.route.steps.count > 2
      if case .completion = finding.followUp, addsNothing { finding.followUp = nil }
    case (_, .sets), (_, .keeps): isKept = finding.route.seed == .stock
    case (_, .makes(let model)):
      // A model that is put straight into a property is that property's state, and the alert is named
      // after what shows it. It moves to the model only if that has more than one of its texts.
      let first = finding.place
      let start = first.position - (first.word == "init" ? 1 : 0)
      let isState =
        first.file[start - 1].spelling == "="
        && !["let", "var"].contains(first.file[start - 3].spelling)
      let gained = finding.fixedTexts - earlier.leastFixedTexts
      guard model.fullName != earlier.place.declaration.owner, finding.route.seed == .stock else {
        break
      }
      isKept =
        isState
        ? !finding.saysMuchMore(than: earlier)
        : gained < 1 && earlier.fixedTexts > 0 && !finding.handsOn
      if isState { finding.namesake = earlier.namesake }
    default:
      isKept = earlier.place != earlier.route.steps[0].place && !finding.saysMuchMore(than: earlier)
    }
    if isKept { (finding.place, finding.namesake) = (earlier.place, earlier.namesake) }
    finding.addsNoWords = isKept ? earlier.addsNoWords : finding.fixedTexts <= earlier.fixedTexts
  }

  /// The routes that are one step longer than those which need a follow-up.
  private mutating func routes(into range: Range<Int>) throws -> Wave {
    let asked = range.compactMap { number in nodes[number].finding.followUp.map { (number, $0) } }
    let callers = try Callers(for: asked.map(\.1), in: survey)
    var routes: Wave = []
    for (number, followUp) in asked {
      let node = nodes[number]
      let steps = node.finding.route.steps
      let next = callers.steps(for: followUp).filter { step in
        // A function that calls itself hands on what its own callers give it.
        guard case .calls(let function) = step.role, survey.index.declares(function.name) else {
          return !steps.contains { $0.place == step.place }
        }
        return !steps.prefix { if case .calls = $0.role { true } else { false } }.contains {
          $0.place == step.place || $0.role == step.role
        }
      }
      guard followUp.trust != .possible || next.count <= ScanLimits.doubtfulSuppliers else {
        continue
      }
      let room =
        steps.count < ScanLimits.wrappers
        ? ScanLimits.callers - routesBySeed[node.seed, default: 0] : 0
      nodes[number].finding.isCut = next.count > room
      routesBySeed[node.seed, default: 0] += min(next.count, room)
      routes += next.prefix(room).map { (Route(steps: [$0] + steps), number) }
    }
    return routes
  }

  /// A route's findings are those of its callers, if they have any. Callers come later in `nodes`.
  private func results(seeds: Int) -> [Finding] {
    var results = [[Finding]](repeating: [], count: nodes.count)
    for (number, node) in nodes.enumerated().reversed() {
      var own = node.finding
      let theirs = node.callers.flatMap { results[$0] }
      let shown = theirs.filter { !$0.exploration.sketches.isEmpty }
      own.hasCallers = node.callers.contains { !nodes[$0].finding.exploration.sketches.isEmpty }
      let fixed = own.exploration.sketches.map(\.fixedTexts).min() ?? 0
      let worded = shown.count { $0.fixedTexts > fixed }
      let isAnswered =
        switch own.followUp?.trust {
        case .certain, nil: !shown.isEmpty
        case .likely:
          worded > 0 || (!shown.isEmpty && shown.allSatisfy(\.isUnused))
            || shown.contains { $0.fixedButtons > own.fixedButtons }
            || own.exploration.sketches.contains { !$0.unread.isEmpty }
              && shown.contains { $0.exploration.sketches.contains(where: \.unread.isEmpty) }
        case .possible:
          3 * shown.count { $0.fixedTexts > fixed && $0.hasSentence } > 2 * shown.count
        }
      if isAnswered {
        // What it shows while the state is not set is an alert too.
        let isState =
          node.callers.contains { nodes[$0].finding.route.setsState } && own.route.seed == .stock
        own.exploration.keepSketches { sketch in
          guard isState, case .suppliers = own.followUp else { return false }
          return sketch.fixedTexts > fixed
            && sketch.form.headings.flatMap(\.samples).allSatisfy { $0.unknown.supplier == nil }
        }
        results[number] = theirs + (own.isCut || !own.exploration.sketches.isEmpty ? [own] : [])
      } else if own.route.seed == .overlay(nil) && own.route.steps.count == 1 {
        continue
      } else if !own.exploration.sketches.isEmpty || own.exploration.passedLimit
        || (!own.exploration.isReached && !own.exploration.isRuledOut && own.isCall)
      {
        if let function = own.uncalledFunction {
          let isHelper =
            function.isStatic || [nil, .protocol].contains(survey.index.type(function.owner)?.kind)
          own.isUnused =
            isHelper && (fixed == 0 || own.exploration.sketches.allSatisfy { !$0.unread.isEmpty })
        }
        results[number] =
          [own]
          + (own.followUp?.trust == .certain ? theirs.filter(\.exploration.sketches.isEmpty) : [])
      }
    }
    return Array(results.prefix(seeds).joined())
  }
}

extension Search.Finding {
  /// The function that would give it words or buttons, if no call of that was found.
  var uncalledFunction: Declaration? {
    guard !hasCallers, !isCut else { return nil }
    switch followUp {
    case .wrapper(let function, .certain): return function
    case .completion(let function) where exploration.sketches.contains { !$0.unread.isEmpty }:
      return function
    default: return nil
    }
  }

  fileprivate var fixedTexts: Int { exploration.sketches.map(\.fixedTexts).max() ?? 0 }
  fileprivate var leastFixedTexts: Int { exploration.sketches.map(\.fixedTexts).min() ?? 0 }
  fileprivate var fixedButtons: Int {
    exploration.sketches.map { $0.form.buttons.count(where: \.title.hasWords) }.max() ?? 0
  }
  /// Whether it has two more parts with words than `other`: a title, a message or buttons.
  fileprivate func saysMuchMore(than other: Self) -> Bool {
    fixedTexts - other.leastFixedTexts + (fixedButtons > other.fixedButtons ? 1 : 0) > 1
  }

  /// A lone word that is not translated is more likely a name.
  fileprivate var hasSentence: Bool {
    exploration.sketches.flatMap(\.form.headings).contains {
      $0.hasWords && $0.string?.contains(" ") != false
    }
  }

  fileprivate var handsOn: Bool { if case .wrapper = followUp { true } else { false } }

  /// Whether its first step is a call that leads to an alert of iOS's, if it leads anywhere.
  fileprivate var isCall: Bool {
    guard route.seed == .stock, place.word != "init" else { return false }
    switch route.steps[0].role {
    case .shows, .calls: return true
    default: return false
    }
  }
}

extension Sketch {
  /// How many of its title and its message have words of the app's own.
  fileprivate var fixedTexts: Int {
    [form.title ?? form.hiddenTitle, form.message].count { $0?.hasWords == true }
  }
}
