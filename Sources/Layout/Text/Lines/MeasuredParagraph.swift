/// A paragraph shaped as one long line, which gives a close estimate of the width of any part.
struct MeasuredParagraph {
  let paragraph: Paragraph
  /// The number of graphemes, without trailing space.
  let count: Int
  private let glyphs: [ShapedGlyph]
  /// The width of all that precedes each grapheme, and then of the whole. It never falls.
  private let positions: [Double]

  init(_ paragraph: Paragraph) {
    self.paragraph = paragraph
    count = paragraph.endWithoutSpace(of: paragraph.characters.indices)
    glyphs = paragraph.glyphs(in: 0..<count)
    var positions = [Double](repeating: 0, count: count + 1)
    for glyph in glyphs { positions[glyph.grapheme + 1] += glyph.advance }
    for index in 0..<count {
      positions[index + 1] = positions[index] + max(positions[index + 1], 0)
    }
    self.positions = positions
  }

  var missing: [Unicode.Scalar] {
    glyphs.filter { $0.index == 0 }.sorted { $0.grapheme < $1.grapheme }.flatMap {
      paragraph.text[$0.grapheme].filter($0.typeface.lacks)
    }
  }

  var wholeWidth: Double { glyphs.reduce(0) { $0 + $1.advance } }

  var wholeLine: TextLine { TextLine(text: String(paragraph.characters[..<count]), shaped: glyphs) }

  func estimatedWidth(of range: Range<Int>) -> Double {
    positions[range.upperBound] - positions[range.lowerBound]
  }

  /// The end of the longest part from `start` that is no wider than `width`.
  func end(from start: Int, within width: Double) -> Int {
    (start..<count).firstWhereSorted { estimatedWidth(of: start..<$0 + 1) > width }
  }

  /// The start of the longest ending that is no wider than `width`.
  func startOfEnding(within width: Double) -> Int {
    (0..<count).firstWhereSorted { estimatedWidth(of: $0..<count) <= width }
  }
}

extension Paragraph {
  /// A space that carries a mark is not blank.
  func isSpace(_ index: Int) -> Bool {
    let scalars = text[index]
    return scalars.first?.properties.isWhitespace == true
      && scalars.dropFirst().allSatisfy(\.properties.isDefaultIgnorableCodePoint)
  }

  func endWithoutSpace(of range: Range<Int>) -> Int {
    range.last { !isSpace($0) }.map { $0 + 1 } ?? range.lowerBound
  }

  func startWithoutSpace(of range: Range<Int>) -> Int {
    range.first { !isSpace($0) } ?? range.upperBound
  }
}
