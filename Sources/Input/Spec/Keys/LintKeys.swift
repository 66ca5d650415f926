import AlertShotKit

/// What the `lint` keys over an alert say: first the top level's, then its own.
package struct LintSettings: Sendable {
  /// An item of `ignore`.
  fileprivate struct Ignored {
    var exception = Diagnostic.Exception()
    /// A glob for the names of alerts, and where it is written.
    var alert: (glob: String, location: FileLocation)?
  }

  fileprivate var switches: [RuleSwitches] = []
  fileprivate var ignored: [Ignored] = []

  package func rules(from defaults: Set<Diagnostic.Rule>) -> Set<Diagnostic.Rule> {
    switches.reduce(defaults) { $1.applied(to: $0) }
  }

  /// Whether a finding that belongs to no alert is reported, once `flags` have had their say.
  package func reports(_ finding: Diagnostic, flags: RuleSwitches = RuleSwitches()) -> Bool {
    flags.applied(to: rules(from: Diagnostic.Rule.all)).contains(finding.rule)
      && !exceptions(forAlert: nil).contains { $0.covers(finding, in: nil) }
  }

  /// `name` is the alert's, or `nil` for the findings that belong to none.
  package func exceptions(forAlert name: String?) -> [Diagnostic.Exception] {
    ignored.filter { item in item.alert.map { name?.matches(glob: $0.glob) == true } ?? true }
      .map(\.exception)
  }

  /// One for each item of `ignore` that is about none of these alerts.
  func warnings(amongAlerts names: [String]) -> [Diagnostic] {
    ignored.compactMap(\.alert).filter { alert in
      !names.contains { $0.matches(glob: alert.glob) }
    }.map { glob, location in
      let cure = Suggestion.nearest(to: glob, in: names).map { "did you mean '\($0)'?" }
      return Diagnostic(
        idleKey: "alert", "where no alert has such a name; \(cure ?? "remove this item")",
        at: location)
    }
  }
}

extension Coding<LintSettings> {
  static var lint: Coding {
    typealias Section = (switches: RuleSwitches, ignored: [LintSettings.Ignored])
    let rules = Coding<Diagnostic.Rule?>.scalar(
      "a rule", schema: ["enum": .array(RuleSwitches.names.map(JSON.string))]
    ) { text, _ in
      try RuleSwitches.rule(named: text)
    }.list.refusing("a list needs brackets; write one such as [text-shrunk, low-contrast]") {
      $0.isBareList
    }
    let keys: [Key<Section>] = [
      Key("enable", \.switches.enabled, rules, "Rules to turn on, by name, or all."),
      Key("disable", \.switches.disabled, rules, "Rules to turn off, by name, or all."),
      Key(
        "ignore", \.ignored, Coding<LintSettings.Ignored>.ignored.list,
        "Findings that are accepted: those that agree with every key of an item."),
    ]
    let section = Coding<Section>.record("'lint'", (RuleSwitches(), []), keys)
    return Coding(
      read: { node, current, context in
        let read = try section(node, in: context)
        var settings = current ?? LintSettings()
        settings.switches.append(read.switches)
        settings.ignored += read.ignored
        return settings
      }, schema: section.schema
    ).named("lint")
  }
}

extension Coding<LintSettings.Ignored> {
  fileprivate static var ignored: Coding {
    let rules = Diagnostic.Rule.all.map { ($0.description, $0) }.sorted { $0.0 < $1.0 }
    let keys: [Key<LintSettings.Ignored>] = [
      Key("rule", Coding<Diagnostic.Rule>.choice("rule", rules), "A rule's name.") {
        $0.exception.rule = $1
      },
      Key("key", Coding<String>.string, "A catalogue key, or a glob.") { $0.exception.key = $1 },
      Key("locale", Coding<String>.locale, "A locale, with its regions.") {
        $0.exception.locale = $1
      },
      Key("alert", .unread(schema: Coding<String>.string.schema), "An alert's name, or a glob.") {
        $0.alert = (try Coding<String>.string($1.node, in: $1.context), $1.node.location)
      },
    ]
    return record("an item of 'ignore'", LintSettings.Ignored(), keys)
      .constrained(["minProperties": .int(1)])
      .refusing("this would ignore every finding; add 'rule', 'key', 'locale' or 'alert'") {
        $0.members?.isEmpty == true
      }
  }
}
