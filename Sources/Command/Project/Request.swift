/// What a run is asked to work on, and how.
struct Request: Sendable {
  /// Which parts of each spec become jobs.
  enum Subjects {
    case alerts, flows, both
  }

  /// Files, folders, or `-` for standard input.
  var operands: [String]
  var subjects = Subjects.alerts
  /// A mapping of variant keys, which replace those of every spec.
  var overrides: Node?
  /// Globs for the names of the alerts to work on. With none, all are.
  var only: [String] = []
  var rules = LintSettings.Switches()
  var options = RenderOptions.Changes()
  var threads = Parallel.coreCount

  /// Those of a spec, before `only` chooses among them, with the flags' rules and options.
  func entries(of document: SpecDocument) -> [SpecEntry] {
    var flow = subjects == .alerts ? nil : document.flow
    // It has the spec's name, which one of the alerts may have too.
    if subjects == .both { flow?.variants.base.name += ".flow" }
    return ((subjects == .flows ? [] : document.entries) + [flow].compactMap { $0 }).map {
      var entry = $0
      entry.variants.base.alert.lint.switches.append(rules)
      entry.variants.base.options = entry.variants.base.options.applying(options)
      return entry
    }
  }

  func wants(_ name: String) -> Bool {
    only.isEmpty || only.contains { Glob($0).matches(name: name) }
  }

  /// An error for each glob of `only` that matches none of `names`.
  func unmatchedGlobs(among names: [String]) -> [AlertShotError] {
    only.distinct.filter { !names.contains(where: Glob($0).matches(name:)) }.map { glob in
      let nearest = Suggestion.nearest(to: glob, in: names) ?? names.first { $0.contains(glob) }
      let cure =
        nearest.map { "did you mean '\($0)'?" }
        ?? names.first.map { "give a name such as '\($0)', or a glob" } ?? "name a spec"
      let noun = subjects == .flows ? "flow" : "alert"
      return AlertShotError("--only: no \(noun)'s name matches '\(glob.prefix(120))'; \(cure)")
    }
  }
}
