/// Which findings are wanted. It only says what was asked for: the rules come after layout.
package struct LintSettings: Hashable, Sendable {
  /// The rules that one `lint` key, or the flags, turn on and off. `nil` stands for `all`.
  package struct Switches: Hashable, Sendable {
    package var enabled: [Diagnostic.Rule?] = []
    package var disabled: [Diagnostic.Rule?] = []

    package init() {}
  }

  /// Later ones win.
  package var switches: [Switches] = []
  package var exceptions: [Diagnostic.Exception] = []
  /// They replace the rules' own.
  package var severities: [Diagnostic.Rule: Diagnostic.Severity] = [:]
  /// Whether the style only stands in for the app's own look, so that its fit says nothing.
  package var isStandIn: Bool = false

  package init() {}
}

extension Diagnostic.Rule {
  /// The rule among `names` that `typed` spells, or `nil` for `all`.
  package static func named(_ typed: String, among names: [String]) throws -> Self? {
    guard let name = Suggestion.match(typed, in: ["all"] + names) else {
      throw AlertShotError(
        "unknown rule '\(typed.prefix(80))'; \(Suggestion.cure(for: typed, in: ["all"] + names))")
    }
    return name == "all" ? nil : Self(name)
  }
}
