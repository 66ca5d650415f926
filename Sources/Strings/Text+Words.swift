extension Text {
  /// The words without any Markdown marks, or `nil` if they are looked up or joined. An
  /// `Inspection` has those.
  public var words: String? {
    guard key == nil, systemWord == nil, parts.isEmpty, edits.isEmpty else { return nil }
    return isMarkdown ? InlineMarkdown.words(of: literal) : literal
  }

  /// `arguments` are the words of its parts.
  package func query(key: String, arguments: [String]) -> TextQuery {
    TextQuery(
      key: key, table: table, defaultText: defaultText, arguments: arguments, format: format,
      isMarkdown: isMarkdown, isScanned: isScanned)
  }
}

extension Text.Edit {
  /// `lookUp` gives the words of a replacement. Throws if the result would be past the limit.
  package func applied(to words: String, lookUp: (Text) throws -> String) throws -> String {
    switch self {
    case .uppercase: return words.uppercased()
    case .lowercase: return words.lowercased()
    case .capitalize: return words.capitalized
    case .trim:
      return String(
        words.drop(while: \.isWhitespace).reversed().drop(while: \.isWhitespace).reversed())
    case .prefix(let count): return String(words.prefix(max(0, count)))
    case .dropFirst(let count): return String(words.dropFirst(max(0, count)))
    case .replace(let old, let text):
      guard !old.isEmpty else { return words }
      let new = try lookUp(text)
      let result = words.replacing(
        old, with: new, maxReplacements: Limits.textCharacters / max(1, new.count) + 1)
      try Limits.checkText(result)
      return result
    }
  }
}
