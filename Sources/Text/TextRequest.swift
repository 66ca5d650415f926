/// A text, and the room that it has.
package struct TextRequest: Hashable, Sendable {
  /// Where the ellipsis goes in the last line of a text that does not fit.
  package enum Truncation: Hashable, Sendable {
    case tail
    case middle
  }

  /// A stretch of the text in one font. A grapheme belongs to the span in which it starts.
  package struct Span: Hashable, Sendable {
    /// In bytes of UTF-8.
    package var length: Int
    package var font: TextFont

    package init(length: Int, font: TextFont) {
      self.length = length
      self.font = font
    }
  }

  package var text: String
  /// The font of a text with no spans, and the one that `resize` measures by.
  package var font: TextFont
  /// From the start of the text. The last runs to its end.
  package var spans: [Span] = []
  /// A locale, such as `zh-TW`. It chooses regional letter forms and widths.
  package var language: String
  /// The direction of every paragraph, whatever its first letter is.
  package var isRightToLeft: Bool
  /// In points. Only a line of one grapheme, or of the ellipsis alone, can be wider.
  package var width: Double
  /// Anything less than 1 counts as 1.
  package var maxLines: Int
  package var truncation: Truncation
  /// Whether a short word that would be alone on the second of two lines is given company.
  package var avoidsOrphans: Bool

  package init(
    text: String, font: TextFont, language: String = "en", isRightToLeft: Bool = false,
    width: Double = .infinity, maxLines: Int = .max, truncation: Truncation = .tail,
    avoidsOrphans: Bool = false
  ) {
    self.text = text
    self.font = font
    self.language = language
    self.isRightToLeft = isRightToLeft
    self.width = width
    self.maxLines = maxLines
    self.truncation = truncation
    self.avoidsOrphans = avoidsOrphans
  }

  /// Sets `font` to `size`, and scales the spans' fonts with it.
  package mutating func resize(to size: Double) {
    for index in spans.indices {
      spans[index].font.size = size * (spans[index].font.size / font.size)
    }
    font.size = size
  }
}
