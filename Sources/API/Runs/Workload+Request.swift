import AlertShotSpec

extension Workload {
  /// What a run is asked to work on, and how.
  package struct Request: Sendable {
    /// Which parts of each spec become jobs.
    package enum Subjects: Sendable {
      case alerts, flows, both
    }

    /// Files, folders, or `-` for standard input.
    package var operands: [String]
    package var subjects: Subjects = .alerts
    /// A mapping of variant keys, which replace those of every spec.
    package var overrides: Node?
    /// Globs for the names of the alerts to work on. With none, all are.
    package var only: [String] = []
    package var rules: RuleSwitches = RuleSwitches()
    package var options: RenderOptions.Changes = RenderOptions.Changes()
    package var threads: Int = Parallel.coreCount
    /// Is given a number of steps, and returns what to call after each.
    package var progress: @Sendable (Int) -> @Sendable () -> Void = { _ in {} }

    package init(operands: [String]) {
      self.operands = operands
    }

    func entries(of spec: Spec) -> [Spec.Entry] {
      guard subjects != .alerts, var flow = spec.flow else {
        return subjects == .flows ? [] : spec.entries
      }
      guard subjects == .both else { return [flow] }
      // It has the spec's name, which one of the alerts may have too.
      flow.variants.base.name += ".flow"
      return spec.entries + [flow]
    }

    func wants(_ name: String) -> Bool { only.isEmpty || only.contains(where: name.matches(glob:)) }

    /// An error for each glob of `only` that matches none of `names`.
    func idleGlobs(among names: [String]) -> [AlertShotError] {
      only.distinct.filter { glob in !names.contains { $0.matches(glob: glob) } }.map { glob in
        let nearest = Suggestion.nearest(to: glob, in: names) ?? names.first { $0.contains(glob) }
        let cure =
          nearest.map { "did you mean '\($0)'?" }
          ?? names.first.map { "give a name such as '\($0)', or a glob" } ?? "name a spec"
        let noun = subjects == .flows ? "flow" : "alert"
        return AlertShotError("--only: no \(noun)'s name matches '\(glob.prefix(120))'; \(cure)")
      }
    }
  }
}
