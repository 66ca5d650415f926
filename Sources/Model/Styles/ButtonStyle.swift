/// The look and arrangement of buttons. The defaults are the stock alert's, in light.
package struct ButtonStyle: Hashable, Sendable {
  package enum Arrangement: String, CaseIterable, Sendable {
    /// Two buttons share a row if their titles fit; any others stack.
    case automatic
    case row
    case stack
    /// One short button stands beside the texts; any others are arranged automatically.
    case trailing
  }

  /// Changes for buttons in one role or state.
  package struct Look: Hashable, Sendable {
    package var color: Color?
    package var fill: Color?
    package var weight: Font.Weight?
    package var border: Card.Border?
  }

  package var text: TextStyle = TextStyle(17, color: Color(hex: 0x007AFF))
  package var fill: Color = .clear
  package var border: Card.Border?
  /// The fills of exactly two buttons, in order.
  package var pairFills: [Color] = []
  package var cancel: Look = Look()
  package var destructive: Look = Look(color: Color(hex: 0xFF3B30))
  package var preferred: Look = Look(weight: .semibold)
  package var disabled: Look = Look(color: Color(Color.tertiaryLabel.light))
  /// Laid over a pressed button.
  package var pressedFill: Color = Color(white: 0, alpha: 0.12)

  package var arrangement: Arrangement = .automatic
  /// Whether cancel leads a row and ends a stack.
  package var movesCancel: Bool = true
  /// Whether cancel looks preferred when no button is.
  package var prefersCancel: Bool = true
  /// If set, cancel is a card of its own, in this colour, below the main one.
  package var cancelCard: Color?
  /// Whether separators run above and between the buttons.
  package var isRuled: Bool = true

  package var height: Ramp = 44
  package var cornerRadius: Double = 0
  /// From the sides of the card.
  package var inset: Double = 0
  package var spacing: Double = 0
  package var bottom: Double = 0
  /// The width of a button that is alone.
  package var singleWidth: Double?
  /// The least space on each side of a title.
  package var padding: Double = 12
  /// How far a title may shrink before it is cut in the middle.
  package var minimumScale: Double = 0.58

  package init() {}
}
