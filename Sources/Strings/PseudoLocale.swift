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

  private static let byName: [String: Self] = allCases.reduce(
    into: ["enxa": .accented, "arxb": .rightToLeft]
  ) { $0[Suggestion.folded($1.rawValue)] = $1 }

  /// Also takes the tags that Android and Chromium use, `en-XA` and `ar-XB`.
  package init?(locale: String) {
    guard let found = Self.byName[Suggestion.folded(locale)] else { return nil }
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
