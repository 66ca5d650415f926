extension Diagnostic.Rule {
  /// In an app's code, a button that reads Cancel lacks the role.
  public static let cancelRole: Self = Self("cancel-role")
}

struct CancelRole: LintRule {
  let rule = Diagnostic.Rule.cancelRole
  let scope = Baseline.Scope.file

  func finding(about fact: SourceFact) -> Diagnostic? {
    guard case .misbuilt(.cancelWithoutRole, let code) = fact.kind else { return nil }
    return Diagnostic(
      rule,
      "the button 'Cancel' lacks the cancel role, so iOS does not place it or treat it as one; give it that role",
      topic: code, at: fact.location)
  }
}
