extension Diagnostic.Rule {
  /// A text would show `Optional(…)`.
  public static let optionalText: Self = Self("optional-text")
}

struct OptionalText: LintRule {
  let rule = Diagnostic.Rule.optionalText
  let scope = Baseline.Scope.file

  func finding(about fact: SourceFact) -> Diagnostic? {
    guard case .optionalText(let name) = fact.kind else { return nil }
    return Diagnostic(
      rule, "'\(name.oneLine)' is optional, so the text shows Optional(…) or nil; unwrap it",
      topic: name, at: fact.location)
  }
}
