/// The look of text fields. The defaults are measured from the stock alert, or reported for it.
package struct FieldStyle: Hashable, Sendable {
  package var text: TextStyle = TextStyle(
    13, color: .black, alignment: .leading, scaling: .footnote)
  package var placeholder: Color = Color(Color.tertiaryLabel.light)
  package var fill: Color = .white
  /// Whether a line in the separator's colour runs round each field.
  package var isOutlined: Bool = true
  package var height: Ramp = 30.67
  package var cornerRadius: Double = 7
  /// From the sides of the card.
  package var inset: Double = 15
  /// From the sides of the field to its text.
  package var padding: Double = 7
  /// With no spacing, the fields share one box.
  package var spacing: Double = 0
  /// Taken from the space under the texts.
  package var tightening: Double = 0
  package var bottom: Double = 12

  package init() {}
}
