extension TextFont {
  /// Bold is two steps heavier: semibold in regular text, as in iOS's text styles.
  func marked(_ traits: Text.Span.Traits) -> TextFont {
    var font = self
    if traits.contains(.bold) { font.weight = min(max(weight + 200, 600), max(weight, 700)) }
    font.isItalic = traits.contains(.italic)
    font.isMonospaced = traits.contains(.code)
    return font
  }
}

extension Label {
  /// In ems: the middle of the small letters above the baseline, and a rule's thickness. Ours.
  private static let strikeHeight = 0.27
  private static let strikeThickness = 0.06

  /// One rule for each stretch of glyphs that is struck through.
  func strikes(through line: TextLine, at origin: Point, spans: [Text.Span], colors: [RGBA])
    -> [Mark]
  {
    guard spans.contains(where: { $0.traits.contains(.strikethrough) }) else { return [] }
    var marks: [Mark] = []
    var rest = line.glyphs[...]
    while let first = rest.first {
      let stretch = rest.prefix { $0.span == first.span }
      rest = rest.dropFirst(stretch.count)
      guard spans[first.span].traits.contains(.strikethrough) else { continue }
      let thickness = Self.strikeThickness * fontSize
      let rule = Rect(
        x: first.left, y: -Self.strikeHeight * fontSize - thickness / 2,
        width: stretch.reduce(0) { $0 + $1.advance }, height: thickness)
      marks.append(.fill(Path(rule.offset(by: origin)), colors[first.span]))
    }
    return marks
  }
}
