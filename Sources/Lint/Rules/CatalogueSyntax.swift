extension Diagnostic.Rule {
  /// Foundation would read a catalogue's file otherwise than it looks.
  public static let catalogueSyntax: Self = Self("catalogue-syntax")
}

struct CatalogueSyntax: LintRule {
  let rule = Diagnostic.Rule.catalogueSyntax
  let scope = Baseline.Scope.localizedFile

  /// The faults of the files that the phone opens for a text, less those of other keys' texts.
  func findings(in translation: Translation) -> [Diagnostic] {
    // A catalogue that is checked alone has each fault once, and not once for each key.
    guard translation.formatted != nil else { return [] }
    let table = translation.table
    let opened = table[translation.resolution.chosenLocale ?? table.sourceLocale]
    return (table.faults + opened.faults).filter {
      if case .misreads(let key) = $0.effect { key == translation.key } else { true }
    }.map(Self.finding)
  }

  /// An error where the phone loses texts of a locale that it has.
  static func finding(_ fault: SyntaxFault) -> Diagnostic {
    let error = fault.error
    switch fault.effect {
    case .misreads(let key):
      return Diagnostic(.catalogueSyntax, error.message, key: key, at: error.location)
    case .losesLocale: return Diagnostic(.catalogueSyntax, error.message, at: error.location)
    case .loses:
      return Diagnostic(.catalogueSyntax, error.message, severity: .error, at: error.location)
    case .losesFile:
      return Diagnostic(
        .catalogueSyntax, "the phone loses this whole file: \(error.message)", severity: .error,
        at: error.location)
    }
  }
}
