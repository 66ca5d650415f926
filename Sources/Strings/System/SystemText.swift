/// A `SystemWord` in one language.
package struct SystemText: Sendable {
  /// What says that these are iOS's words.
  package enum Source: String, Sendable {
    case screenshot, quoted
    case modelWritten = "model-written"
    /// The user's table.
    case own
  }

  package var text: String
  /// The locale that it is really in.
  package let language: String
  package let source: Source
}
