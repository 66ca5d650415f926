extension Diagnostic {
  /// Findings that are accepted, and so not reported: those that agree with every value given.
  public struct Exception: Hashable, Sendable {
    /// The findings' rule.
    public var rule: Rule?
    /// The catalogue key of their text, or a glob such as `legal.*`.
    public var key: String?
    /// Their locale. `de` takes `de-CH` with it.
    public var locale: String?

    /// Makes an exception. One with no values accepts every finding.
    public init(rule: Rule? = nil, key: String? = nil, locale: String? = nil) {
      self.rule = rule
      self.key = key
      self.locale = locale
    }

    /// `place` is the locale that it was found in, if it belongs to one.
    package func covers(_ diagnostic: Diagnostic, in place: String?) -> Bool {
      (rule.map { $0 == diagnostic.rule } ?? true)
        && (key.map { diagnostic.key.map(Glob($0).matches(name:)) == true } ?? true)
        && (locale.map { place.map(Self.subtags)?.starts(with: Self.subtags($0)) == true } ?? true)
    }

    private static func subtags(_ locale: String) -> [Substring] {
      locale.lowercased().split { $0 == "-" || $0 == "_" }
    }
  }
}
