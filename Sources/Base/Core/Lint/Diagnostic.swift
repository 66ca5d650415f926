/// Something that does not fit or is missing. The alert is still drawn.
public struct Diagnostic: Hashable, Sendable {
  /// The kind of finding.
  public struct Rule: Hashable, Sendable, CustomStringConvertible {
    /// The rule's name in reports, such as `text-truncated`.
    public let description: String

    package init(_ name: String) {
      description = name
    }

    /// A text was cut with an ellipsis.
    public static let textTruncated: Rule = Rule("text-truncated")
    /// A text was set smaller than its style asks, to fit.
    public static let textShrunk: Rule = Rule("text-shrunk")
    /// Part of the card would need scrolling, or lies off the screen.
    public static let contentOverflow: Rule = Rule("content-overflow")
    /// No font has one of the characters.
    public static let missingGlyph: Rule = Rule("missing-glyph")
    /// The locale lacks the key, so the source language is drawn.
    public static let missingTranslation: Rule = Rule("missing-translation")
    /// A text's placeholders disagree with the source language's, or with the arguments.
    public static let formatMismatch: Rule = Rule("format-mismatch")
    /// A text is hard to tell from what lies behind it.
    public static let lowContrast: Rule = Rule("low-contrast")
    /// A key of a spec has no effect where it stands. This is never a lint finding.
    public static let noEffect: Rule = Rule("no-effect")
    /// A translation has the source language's words, or is marked for review.
    public static let untranslated: Rule = Rule("untranslated")
    /// A plural lacks a form that its language needs, or a form lacks its number.
    public static let pluralIncomplete: Rule = Rule("plural-incomplete")
    /// Foundation would read a catalogue's file otherwise than it looks.
    public static let catalogueSyntax: Rule = Rule("catalogue-syntax")
    /// A word is wider than its line, and is broken in the middle.
    public static let wordBroken: Rule = Rule("word-broken")
    /// UIKit would throw an exception if it were asked for this alert.
    public static let invalidAlert: Rule = Rule("invalid-alert")
    /// The app's source shows a text that is not looked up in a catalogue.
    public static let unlocalizedText: Rule = Rule("unlocalized-text")
    /// The app's source asks for a key that no catalogue has.
    public static let unknownKey: Rule = Rule("unknown-key")
    /// A file, a folder or a table of the app was not read, or a place in it is past a limit.
    public static let unreadableSource: Rule = Rule("unreadable-source")
    /// A scan could not make out all of an alert.
    public static let unresolvedAlert: Rule = Rule("unresolved-alert")

    /// Every lint rule.
    public static let all: Set<Rule> = [
      .textTruncated, .textShrunk, .contentOverflow, .missingGlyph, .missingTranslation,
      .formatMismatch, .lowContrast, .untranslated, .pluralIncomplete, .catalogueSyntax,
      .wordBroken, .invalidAlert,
      .unlocalizedText, .unknownKey, .unreadableSource,
    ]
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
    at location: FileLocation? = nil
  ) {
    self.rule = rule
    self.severity = severity
    self.message = message
    self.key = key
    self.location = location
  }
}
