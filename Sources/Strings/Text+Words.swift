extension Text {
  /// The words without any Markdown marks, or `nil` if they are looked up or joined. An
  /// `Inspection` has those.
  public var words: String? {
    guard key == nil, systemWord == nil, parts.isEmpty else { return nil }
    return isMarkdown ? InlineMarkdown.words(of: literal) : literal
  }

  /// `nil` for a text that is drawn as it is.
  package var query: TextQuery? {
    key.map {
      TextQuery(
        key: $0, table: table, defaultText: defaultText, arguments: arguments, format: format,
        isMarkdown: isMarkdown)
    }
  }
}
