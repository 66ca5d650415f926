/// The rules that a spec or the flags turn on and off.
package struct RuleSwitches: Sendable {
  package static let names: [String] = ["all"] + Diagnostic.Rule.all.map(\.description).sorted()

  /// `nil` stands for `all`.
  package var enabled: [Diagnostic.Rule?] = []
  package var disabled: [Diagnostic.Rule?] = []

  package init() {}

  /// The rule that `typed` spells, or `nil` for `all`.
  package static func rule(named typed: String) throws -> Diagnostic.Rule? {
    guard let name = Suggestion.match(typed, in: names) else {
      throw AlertShotError(
        "unknown rule '\(typed.prefix(80))'; \(Suggestion.cure(for: typed, in: names))")
    }
    return name == "all" ? nil : Diagnostic.Rule(name)
  }

  /// A rule's own name wins over `all`. Otherwise turning off wins over turning on.
  /// `unreadable-source` is turned off only by its name, since every other rule relies on it.
  package func applied(to rules: Set<Diagnostic.Rule>) -> Set<Diagnostic.Rule> {
    let start =
      disabled.contains(nil)
      ? rules.intersection([.unreadableSource])
      : enabled.contains(nil) ? Diagnostic.Rule.all : rules
    return start.union(enabled.compactMap { $0 }).subtracting(disabled.compactMap { $0 })
  }
}
