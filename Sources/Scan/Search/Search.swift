/// Finds the app's alerts: from each expression that makes one, back through the wrappers, to the
/// calls that give it its words.
struct Search {
  /// One route, and what was found along it.
  struct Finding {
    var route: Route
    /// Where the alert is reported.
    var place: Place
    var exploration: Exploration
    var followUp: FollowUp?
    /// Whether there were more callers than the limit.
    var isCut = false
    /// Whether it is a helper that nothing calls. A method of the app's own type is not, as iOS may
    /// call it.
    var isUnused = false
  }

  private struct Node {
    var finding: Finding
    /// The node of the expression that makes the alert.
    var seed: Int
    var callers: [Int] = []
  }

  private let index: Index
  private let wrappers: [Wrapper]
  private var nodes: [Node] = []
  private var routesBySeed: [Int: Int] = [:]

  /// A finding with no sketches is a place that could not be evaluated.
  static func findings(in index: Index, wrappers: [Wrapper]) throws -> [Finding] {
    var search = Search(index: index, wrappers: wrappers)
    let seeds = Seeds.places(in: index, wrappers: wrappers)
    var wave = seeds.map { (route: Route(steps: [Route.Step(place: $0)]), callee: Int?.none) }
    while !wave.isEmpty {
      let start = search.nodes.count
      try search.explore(wave)
      wave = search.routes(into: start..<search.nodes.count)
    }
    return search.results(seeds: seeds.count)
  }

  private mutating func explore(_ wave: [(route: Route, callee: Int?)]) throws {
    let explorations = try Parallel.map(wave.count) { [index, wrappers] in
      Exploration(wave[$0].route, index: index, wrappers: wrappers)
    }
    for ((route, callee), exploration) in zip(wave, explorations) {
      let first = route.steps[0].place
      var finding = Finding(
        route: route, place: first, exploration: exploration,
        followUp: FollowUp(exploration.sketches, owner: first.declaration.owner))
      if let callee {
        nodes[callee].callers.append(nodes.count)
        let earlier = nodes[callee].finding
        if earlier.followUp == .completion { finding.place = earlier.place }
        // Callers that add nothing will have callers that add nothing.
        let addsNothing =
          exploration.sketches.count >= earlier.exploration.sketches.count && route.steps.count > 2
        if earlier.followUp == .completion, finding.followUp == .completion, addsNothing {
          finding.followUp = nil
        }
      }
      nodes.append(Node(finding: finding, seed: callee.map { nodes[$0].seed } ?? nodes.count))
    }
  }

  /// The routes that are one call longer than those which need a follow-up.
  private mutating func routes(into range: Range<Int>) -> [(route: Route, callee: Int?)] {
    let subjects = range.compactMap { number -> (number: Int, subject: Callers.Subject)? in
      let finding = nodes[number].finding
      guard let followUp = finding.followUp else { return nil }
      let subject =
        followUp.model.map { Callers.Subject(making: $0, in: index) }
        ?? Callers.Subject(calling: finding.route.steps[0].place.declaration, in: index)
      return subject.map { (number, $0) }
    }
    let callers = Callers(of: subjects.map(\.subject), in: index)
    var routes: [(route: Route, callee: Int?)] = []
    for (number, subject) in subjects {
      let node = nodes[number]
      let steps = node.finding.route.steps
      let places = callers[subject].filter { place in !steps.contains { $0.place == place } }
      let room =
        steps.count < ScanLimits.wrappers
        ? ScanLimits.callers - routesBySeed[node.seed, default: 0] : 0
      nodes[number].finding.isCut = places.count > room
      routesBySeed[node.seed, default: 0] += min(places.count, room)
      routes += places.prefix(room).map {
        (Route(steps: [Route.Step(place: $0, model: node.finding.followUp?.model)] + steps), number)
      }
    }
    return routes
  }

  /// A route's findings are those of its callers, if they have any. Callers come later in `nodes`.
  private func results(seeds: Int) -> [Finding] {
    var results = [[Finding]](repeating: [], count: nodes.count)
    for (number, node) in nodes.enumerated().reversed() {
      var own = node.finding
      let theirs = node.callers.flatMap { results[$0] }
      let sketches = theirs.flatMap(\.exploration.sketches)
      let fixed = own.exploration.sketches.map(\.fixedTexts).min() ?? 0
      let isAnswered = sketches.contains {
        own.followUp?.needsProof != true || $0.fixedTexts > fixed
      }
      if isAnswered {
        results[number] = theirs + (own.isCut ? [own] : [])
      } else if !own.exploration.sketches.isEmpty || !own.exploration.isReached {
        let declaration = own.route.steps[0].place.declaration
        let isHelper =
          declaration.isStatic || [nil, .protocol].contains(index.type(declaration.owner)?.kind)
        own.isUnused = own.followUp == .wrapper && isHelper && fixed == 0 && !own.isCut
        results[number] = [own] + theirs.filter(\.exploration.sketches.isEmpty)
      }
    }
    return Array(results.prefix(seeds).joined())
  }
}

extension Sketch {
  /// How many of its title and its message have words of the app's own.
  fileprivate var fixedTexts: Int {
    [form.title, form.message].count { text in
      text?.pieces.contains {
        $0.isLocalized || $0.literal?.contains(where: \.isLetter) == true
          || $0.runTime?.path.isEmpty == false
      } == true
    }
  }
}
