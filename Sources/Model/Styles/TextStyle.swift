/// How one kind of text is set. Whatever is `nil` comes from the style that this one is laid over.
package struct TextStyle: Hashable, Sendable {
  package var font: Font = Font()
  package var color: Color?
  package var alignment: Text.Alignment?
  /// From baseline to baseline, at the font's size.
  package var lineHeight: Double?
  package var scaling: TextScaling?

  package init() {}

  package init(
    _ size: Double? = nil, _ weight: Font.Weight? = nil, lineHeight: Double? = nil,
    color: Color? = nil, alignment: Text.Alignment? = nil, scaling: TextScaling? = nil
  ) {
    font = Font(size: size, weight: weight)
    self.color = color
    self.alignment = alignment
    self.lineHeight = lineHeight
    self.scaling = scaling
  }

  package var size: Double { font.size ?? 17 }

  /// A new size takes the line height along with it.
  package func merging(_ other: TextStyle) -> TextStyle {
    var style = self
    style.font = font.merging(other.font)
    style.color = other.color ?? color
    style.alignment = other.alignment ?? alignment
    style.lineHeight = other.lineHeight ?? lineHeight.map { $0 * style.size / size }
    style.scaling = other.scaling ?? scaling
    return style
  }

  package func merging(font: Font, color: Color? = nil, alignment: Text.Alignment? = nil)
    -> TextStyle
  {
    var changes = TextStyle(color: color, alignment: alignment)
    changes.font = font
    return merging(changes)
  }
}
