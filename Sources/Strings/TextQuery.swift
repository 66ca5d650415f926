/// A text to look up in a catalogue.
package struct TextQuery: Hashable, Sendable {
  var key: String
  var table: String?
  /// The words for a key that is not translated.
  var defaultText: String?
  var arguments: [String] = []
  /// Replaces the catalogue's.
  var format: StringCatalog.Format?
  /// The answer is then Markdown in which each argument is verbatim.
  var isMarkdown = false
  /// Whether a scan has checked the arguments against the source text.
  var isScanned = false
}

/// The answer to a `TextQuery`.
package final class FoundText: Sendable {
  /// With its arguments in place.
  package let text: String
  /// How it was found, which is what the lint rules judge.
  package let translation: Translation
  /// Lint keeps its findings here, since every text size and appearance has the same.
  package let findings: Locked<[Diagnostic]?> = Locked(nil)

  init(text: String, translation: Translation) {
    self.text = text
    self.translation = translation
  }
}
