extension Diagnostic.Rule {
  /// The app's source asks for a key that no catalogue has.
  public static let unknownKey: Self = Self("unknown-key")
}

struct UnknownKey: LintRule {
  let rule = Diagnostic.Rule.unknownKey
  let scope = Baseline.Scope.file

  func finding(about fact: SourceFact) -> Diagnostic? {
    switch fact.kind {
    case .missingKey(let key, let table, let cause):
      let cure =
        switch cause {
        case .nearest(let other): "did you mean '\(other.oneLine)'?"
        case .elsewhere(let other): "it is in \(other), so name that bundle and table in the call"
        case .interpolated: "values are put into it before the look-up, so use String(localized:)"
        case nil: "add it to the catalogue"
        }
      return Diagnostic(
        rule, "no locale of the table \(table) has the key '\(key.oneLine)'; \(cure)", key: key,
        at: fact.location)
    case .noCatalogue(let keys, let nearby):
      let others = keys.count > 1 ? ", or for \(keys.count - 1) more" : ""
      return Diagnostic(
        rule,
        "the folder scanned has no catalogue for the key '\(keys[0].oneLine)'\(others); name \(nearby ?? "one") with 'strings', or scan a folder that holds it",
        topic: "no catalogue", at: fact.location)
    default: return nil
    }
  }
}
