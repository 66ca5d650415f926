extension Diagnostic.Rule {
  /// An app's alert has no button and nothing dismisses it, or has only destructive buttons.
  public static let noWayOut: Self = Self("no-way-out")
}

struct NoWayOut: LintRule {
  let rule = Diagnostic.Rule.noWayOut
  let scope = Baseline.Scope.file

  func finding(about fact: SourceFact) -> Diagnostic? {
    guard case .misbuilt(let fault, let code) = fact.kind else { return nil }
    let message: String? =
      switch fault {
      case .noButton: "this alert has no button, and nothing dismisses it; add a button"
      case .onlyDestructive: "every button of this alert is destructive; add one that cancels"
      default: nil
      }
    return message.map { Diagnostic(rule, $0, topic: code, at: fact.location) }
  }
}
