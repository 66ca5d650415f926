/// What the `lint` keys over an alert say: first the top level's, then its own.
struct LintSection {
  /// An item of `ignore`.
  fileprivate struct Ignored {
    var exception = Diagnostic.Exception()
    /// A glob for the names of alerts, and where it is written.
    var alert: (glob: String, location: FileLocation)?
  }

  fileprivate var switches: [LintSettings.Switches] = []
  fileprivate var ignored: [Ignored] = []
  fileprivate var severities: [Diagnostic.Rule: Diagnostic.Severity] = [:]
  fileprivate(set) var baseline: String?

  /// `name` is the alert's, or `nil` for the findings that belong to none.
  func settings(forAlert name: String?) -> LintSettings {
    var settings = LintSettings()
    settings.switches = switches
    settings.severities = severities
    settings.exceptions = ignored.filter { item in
      item.alert.map { name.map(Glob($0.glob).matches(name:)) == true } ?? true
    }.map(\.exception)
    return settings
  }

  /// One for each item of `ignore` that is about none of these alerts.
  func warnings(amongAlerts names: [String]) -> [Diagnostic] {
    ignored.compactMap(\.alert).filter { !names.contains(where: Glob($0.glob).matches(name:)) }.map
    { glob, location in
      let cure = Suggestion.nearest(to: glob, in: names).map { "did you mean '\($0)'?" }
      return Diagnostic(
        unusedKey: "alert", "where no alert has such a name; \(cure ?? "remove this item")",
        at: location)
    }
  }
}

extension Coding<Diagnostic.Rule?> {
  /// A rule's name, or else `all`, which gives `nil`.
  fileprivate static func rule(allowsAll: Bool) -> Coding {
    var coding = scalar("a rule", schema: .null) { try .named($0, among: $1.rules) }.checked {
      guard $0 != nil || allowsAll else {
        throw AlertShotError("this takes one rule; name one, or remove the key")
      }
    }
    coding.schema = { ["enum": .array(((allowsAll ? ["all"] : []) + $0.rules).map(Node.string))] }
    return coding
  }
}

extension Coding<LintSection> {
  static var lint: Coding {
    typealias Own = (switches: LintSettings.Switches, section: LintSection)
    let rules = Coding<Diagnostic.Rule?>.rule(allowsAll: true).list
      .refusing(
        "a list needs brackets; write one such as [text-shrunk, low-contrast]", when: \.isBareList)
    let keys: [Key<Own>] = [
      Key("enable", \.switches.enabled, rules, "Rules to turn on, by name, or all."),
      Key("disable", \.switches.disabled, rules, "Rules to turn off, by name, or all."),
      Key(
        "ignore", \.section.ignored, Coding<LintSection.Ignored>.ignored.list,
        "Findings to hide. An item hides a finding when all of its keys match."),
      Key("severity", \.section.severities, severities, "For a rule, error or warning."),
      Key(
        "baseline", .unread(schema: Coding<String>.string.schema),
        "The file of the findings that are known, and are not reported."
      ) { own, value in
        own.section.baseline = try value.context.open(
          Coding<String>.string(value.node, in: value.context)
        ) { $0 }
      },
    ]
    let mapping = Coding<Own>.record("'lint'", (LintSettings.Switches(), LintSection()), keys)
    return Coding(
      read: { node, current, context in
        let own = try mapping(node, in: context)
        var section = current ?? LintSection()
        section.switches.append(own.switches)
        section.ignored += own.section.ignored
        section.severities.merge(own.section.severities) { $1 }
        section.baseline = section.baseline ?? own.section.baseline
        return section
      }, schema: mapping.schema
    ).named("lint")
  }

  private static var severities: Coding<[Diagnostic.Rule: Diagnostic.Severity]> {
    let rule = Coding<Diagnostic.Rule?>.rule(allowsAll: false)
    let severity = Coding<Diagnostic.Severity>.choice(
      "severity", [("error", .error), ("warning", .warning)])
    return Coding<[Diagnostic.Rule: Diagnostic.Severity]>(
      read: { node, _, context in
        guard let members = node.members else {
          throw AlertShotError("'severity' needs a mapping here, such as {unknown-key: error}")
        }
        return try members.reduce(into: [:]) { severities, member in
          let name = Node(.scalar(member.key, isPlain: false), at: member.keyLocation)
          guard let rule = try rule(name, in: context) else { return }
          severities[rule] = try severity(member.value, in: context)
        }
      },
      schema: {
        [
          "type": "object", "propertyNames": rule.schema($0),
          "additionalProperties": severity.schema($0),
        ]
      })
  }
}

extension Coding<LintSection.Ignored> {
  fileprivate static var ignored: Coding {
    let keys: [Key<LintSection.Ignored>] = [
      Key("rule", \.exception.rule, .rule(allowsAll: false), "A rule's name."),
      Key("key", .string, "A catalogue key, or a glob.") { $0.exception.key = $1 },
      Key("locale", .locale, "A locale, with its regions.") { $0.exception.locale = $1 },
      Key("alert", .unread(schema: Coding<String>.string.schema), "An alert's name, or a glob.") {
        $0.alert = (try Coding<String>.string($1.node, in: $1.context), $1.node.location)
      },
    ]
    return record("an item of 'ignore'", LintSection.Ignored(), keys)
      .constrained(["minProperties": .int(1)])
      .refusing("this would ignore every finding; add 'rule', 'key', 'locale' or 'alert'") {
        $0.members?.isEmpty == true
      }
  }
}
