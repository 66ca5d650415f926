import AlertShotCore

/// A made-up language that shows how an app not yet translated would fare.
package enum PseudoLocale: String, CaseIterable, Sendable {
  /// Every text twice, for length.
  case doubled = "pseudo-double"
  /// Marks above and below the letters, for height.
  case accented = "pseudo-accented"
  /// Words and letters running from right to left.
  case rightToLeft = "pseudo-rtl"

  private static let accents: [Character: Character] = Dictionary(
    uniqueKeysWithValues: zip(
      "ACDEGHIJKLNORSTUWYZacdeghijklnorstuwyz", "ÅÇĎÉĜĤÎĴĶĻÑÖŘŠŢÛŴÝŽåçđéĝĥîĵķļñöřšţûŵýž"))

  /// Also takes the tags that Android and Chromium use, `en-XA` and `ar-XB`.
  package init?(locale: String) {
    let aliases: [String: Self] = ["enxa": .accented, "arxb": .rightToLeft]
    let name = Suggestion.folded(locale)
    guard
      let found = aliases[name]
        ?? Self.allCases.first(where: { Suggestion.folded($0.rawValue) == name })
    else { return nil }
    self = found
  }

  /// Takes a finished text, with its arguments in place.
  package func transform(_ text: String) -> String {
    switch self {
    case .doubled: text.isEmpty ? text : text + " " + text
    case .accented: String(text.map { Self.accents[$0] ?? $0 })
    case .rightToLeft:
      // An override ends with its paragraph, so each line has its own.
      text.split(separator: "\n", omittingEmptySubsequences: false)
        .map { $0.isEmpty ? "" : "\u{202E}\($0)\u{202C}" }.joined(separator: "\n")
    }
  }
}
