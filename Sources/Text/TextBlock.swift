/// A text broken into lines. The caller places them.
package struct TextBlock: Sendable {
  /// An empty text has none, and a newline at the very end adds none.
  package let lines: [TextLine]
  package let isTruncated: Bool
  /// The characters that are drawn as a box for want of a font, each once, in the text's order.
  package let missing: [Unicode.Scalar]

  /// The first word that is broken for want of room, as far as its break.
  package var brokenWord: Substring? {
    lines.first(where: \.endsInsideWord)?.text.split(whereSeparator: \.isWhitespace).last
  }

  /// The width of the widest line, in points.
  package var width: Double { lines.reduce(0) { max($0, $1.width) } }
}
