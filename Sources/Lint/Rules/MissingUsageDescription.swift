extension Diagnostic.Rule {
  /// An app's code asks for access that its `Info.plist` does not describe.
  public static let missingUsageDescription: Self = Self("missing-usage-description")
}

struct MissingUsageDescription: LintRule {
  let rule = Diagnostic.Rule.missingUsageDescription
  let scope = Baseline.Scope.file

  func finding(about fact: SourceFact) -> Diagnostic? {
    guard case .undescribedAccess(let call, let key) = fact.kind else { return nil }
    return Diagnostic(
      rule,
      "\(call) needs \(key), and without it iOS ends the app or refuses; add it to Info.plist",
      severity: .error, topic: key, at: fact.location)
  }
}
