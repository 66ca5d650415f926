extension LintSettings {
  /// A rule's own name wins over `all`. Otherwise turning off wins over turning on.
  /// `unreadable-source` is turned off only by its name, since every other rule relies on it.
  var rules: Set<Diagnostic.Rule> {
    switches.reduce(Diagnostic.Rule.all) { rules, next in
      let start =
        next.disabled.contains(nil)
        ? rules.intersection([.unreadableSource])
        : next.enabled.contains(nil) ? Diagnostic.Rule.all : rules
      return start.union(next.enabled.compactMap { $0 }).subtracting(
        next.disabled.compactMap { $0 })
    }
  }

  /// A finding with the severity that is asked for. `nil` if its rule is off, or an exception hides it.
  package func reported(_ finding: Diagnostic, in locale: String? = nil) -> Diagnostic? {
    guard rules.contains(finding.rule), !(isStandIn && finding.rule.isAboutLook),
      !exceptions.contains(where: { $0.covers(finding, in: locale) })
    else { return nil }
    var finding = finding
    finding.severity = severities[finding.rule] ?? finding.severity
    return finding
  }
}

extension Alert {
  /// The rules whose findings are reported. By default, all are.
  public var lintRules: Set<Diagnostic.Rule> {
    get { lint.rules }
    set {
      lint.switches = [LintSettings.Switches()]
      lint.switches[0].disabled = Diagnostic.Rule.all.subtracting(newValue).sorted {
        $0.description < $1.description
      }
    }
  }

  /// The findings of those rules that are accepted.
  public var lintExceptions: [Diagnostic.Exception] {
    get { lint.exceptions }
    set { lint.exceptions = newValue }
  }
}
