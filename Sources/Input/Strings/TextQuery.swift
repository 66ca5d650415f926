import AlertShotCore

/// A text to look up in a catalogue.
package struct TextQuery: Hashable, Sendable {
  package var key: String
  package var table: String?
  /// The words for a key that is not translated.
  package var defaultText: String?
  package var arguments: [String]
  /// Replaces the catalogue's.
  package var format: StringCatalog.Format?
  /// The answer is then Markdown in which each argument is verbatim.
  package var isMarkdown: Bool

  package init(
    key: String, table: String? = nil, defaultText: String? = nil, arguments: [String] = [],
    format: StringCatalog.Format? = nil, isMarkdown: Bool = false
  ) {
    self.key = key
    self.table = table
    self.defaultText = defaultText
    self.arguments = arguments
    self.format = format
    self.isMarkdown = isMarkdown
  }
}

/// The answer to a `TextQuery`.
package struct FoundText: Sendable {
  /// With its arguments in place.
  package var text: String
  /// The locale that the text is really in.
  package var language: String
  /// Whether the words stand in for a text that the locale lacks.
  package var isFallback: Bool
  /// Where the text stands, if it came from a catalogue's file.
  package var location: FileLocation?
  /// A finding whose cure lies in the spec has no location.
  package var diagnostics: [Diagnostic]
  /// Every form of a text that has several, such as a plural, by the form's name.
  package var variations: [String: String]
}
