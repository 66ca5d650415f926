/// Fills each line of a paragraph in turn, as UIKit does.
struct LineWrapper {
  /// `range` includes the spaces that hang past the end of the line.
  typealias Wrapped = (range: Range<Int>, line: TextLine)

  /// Measured: UIKit gives company to a last word of 10 characters, and not to one of 11.
  private static let longestOrphan = 10
  private static let softHyphen: Character = "\u{AD}"

  private let measured: MeasuredParagraph
  private let width: Double
  private let mayBreak: [Bool]

  private var paragraph: Paragraph { measured.paragraph }

  /// At least one line. The last ends early if the paragraph needs more than `maxLines`.
  static func wrap(_ measured: MeasuredParagraph, width: Double, maxLines: Int, avoidsOrphans: Bool)
    -> [Wrapped]
  {
    guard measured.wholeWidth > width else { return [(0..<measured.count, measured.wholeLine)] }
    let wrapper = LineWrapper(
      measured: measured, width: width, mayBreak: measured.paragraph.breakOpportunities())
    var lines: [Wrapped] = []
    var start = 0
    while start < measured.count, lines.count < maxLines {
      let next = wrapper.line(from: start)
      lines.append(next)
      start = next.range.upperBound
    }
    if avoidsOrphans, start == measured.count { wrapper.joinOrphan(in: &lines) }
    return lines
  }

  /// Kerning and joining change at a break, so a line that should fit may not. It then gives way.
  private func line(from start: Int) -> Wrapped {
    var room = width
    while true {
      let range = start..<end(from: start, within: room)
      var line = line(range)
      line.endsInsideWord =
        range.upperBound < measured.count && !mayBreak[range.upperBound]
        && !paragraph.isSpace(range.upperBound - 1)
      let used = measured.estimatedWidth(of: start..<paragraph.endWithoutSpace(of: range))
      if line.width <= width || used > room { return (range, line) }
      room = used.nextDown
    }
  }

  private func end(from start: Int, within room: Double) -> Int {
    let fitting = measured.end(from: start, within: room)
    let end = paragraph.startWithoutSpace(of: fitting..<measured.count)
    if end == measured.count { return end }
    let firstLetter = paragraph.startWithoutSpace(of: start..<end)
    if let opportunity = (firstLetter..<end).last(where: { mayBreak[$0 + 1] }) {
      return opportunity + 1
    }
    if end > start { return end }
    // Not even one grapheme fits. It goes alone, with whatever shares its glyph.
    let next = measured.end(from: start + 1, within: 0)
    return paragraph.startWithoutSpace(of: next..<measured.count)
  }

  private func line(_ range: Range<Int>) -> TextLine {
    let visible = range.lowerBound..<paragraph.endWithoutSpace(of: range)
    let characters = paragraph.characters[visible]
    guard characters.last == Self.softHyphen, visible.upperBound == range.upperBound,
      range.upperBound < measured.count
    else { return paragraph.line(visible) }
    let hyphenated = Paragraph(
      paragraph.graphemes[visible] + [paragraph.inserting("-", at: visible.upperBound)],
      style: paragraph.style)
    return TextLine(
      text: String(characters), shaped: hyphenated.glyphs(in: hyphenated.characters.indices))
  }

  /// Moves a word down to join one short word on the last line, if the line above can spare it.
  private func joinOrphan(in lines: inout [Wrapped]) {
    guard lines.count >= 2 else { return }
    let above = lines[lines.count - 2].range
    let orphan = lines[lines.count - 1].range
    let firstLetter = paragraph.startWithoutSpace(of: above)
    guard orphan.count <= Self.longestOrphan, paragraph.isSpace(above.upperBound - 1),
      !orphan.dropFirst().contains(where: startsWord),
      let word = (firstLetter..<above.upperBound).dropFirst().last(where: startsWord)
    else { return }
    let moved = [above.lowerBound..<word, word..<orphan.upperBound].map { ($0, line($0)) }
    if moved.allSatisfy({ $0.1.width <= width }) {
      lines.replaceSubrange((lines.count - 2)..., with: moved)
    }
  }

  /// A break after a hyphen or a slash is inside a word.
  private func startsWord(_ index: Int) -> Bool {
    mayBreak[index] && !"-\u{2010}/\u{AD}".contains(paragraph.characters[index - 1])
  }
}
