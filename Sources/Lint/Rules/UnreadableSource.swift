extension Diagnostic.Rule {
  /// A file, a folder or a table of the app was not read, or a place in it is past a limit.
  public static let unreadableSource: Self = Self("unreadable-source")
}

struct UnreadableSource: LintRule {
  let rule = Diagnostic.Rule.unreadableSource
  let scope = Baseline.Scope.file

  func finding(about fact: SourceFact) -> Diagnostic? {
    fact.unreadReason.map { Diagnostic(rule, $0, severity: .error, at: fact.location) }
  }
}
