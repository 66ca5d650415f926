import AlertShotCore

/// `catalogue-syntax`: Foundation would read a file otherwise than it looks.
enum CatalogueSyntaxRule {
  /// The faults of the files that the phone opens for a text, less those of other keys' texts.
  static func findings(about translation: Translation) -> [Diagnostic] {
    let table = translation.table
    let opened = table[translation.resolution.chosenLocale ?? table.sourceLocale]
    return (table.faults + opened.faults).filter {
      if case .misreads(let key) = $0.effect { key == translation.key } else { true }
    }.map(finding)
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
