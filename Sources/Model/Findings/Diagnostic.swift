/// Something that does not fit or is missing. The alert is still drawn.
public struct Diagnostic: Hashable, Sendable {
  /// The kind of finding. Each lint rule declares its own, beside its check.
  public struct Rule: Hashable, Sendable, CustomStringConvertible {
    /// A key of a spec has no effect where it stands. This is never a lint finding.
    public static let noEffect: Rule = Rule("no-effect")

    /// The rule's name in reports, such as `text-truncated`.
    public let description: String

    package init(_ name: String) {
      description = name
    }
  }

  /// How much a finding matters.
  public enum Severity: String, Sendable {
    /// Fails `lint` only with `--strict`.
    case warning
    /// Always fails `lint`.
    case error
  }

  /// The kind of finding.
  public var rule: Rule
  /// How much it matters.
  public var severity: Severity
  /// What was found, and how to mend it.
  public var message: String
  /// The catalogue key of the text concerned, if it has one.
  public var key: String?
  /// Where to mend it: the text's line in its catalogue or its spec, if it came from one.
  public var location: FileLocation?
  /// The index, in an inspection's `elements`, of the part that it is about. `nil` for the card as
  /// a whole.
  public var element: Int?
  /// Whether the message speaks of the key, as a catalogue's do, rather than of the words.
  package var namesKey: Bool = true
  /// The words, or the part of the card, that it is about. Unlike the message, which may hold
  /// figures, this is the same on every screen.
  package var topic: String?
  /// For a catalogue's finding, the text's line there, which all the alerts that show it share.
  package var origin: FileLocation?

  package init(
    _ rule: Rule, _ message: String, severity: Severity = .warning, key: String? = nil,
    topic: String? = nil, at location: FileLocation? = nil
  ) {
    self.rule = rule
    self.severity = severity
    self.message = message
    self.key = key
    self.topic = topic
    self.location = location
  }
}
