/// What a flow or an output asks of a layout, beyond the alert and the screen.
struct SceneOptions: Sendable {
  /// The words of the button that a finger is on.
  var pressed: String?
  /// Which of the fields is being typed in, in reading order.
  var focus = 0
  /// Whether the card is alone on a clear screen. What would show through it is part of its colour.
  var isCutout = false
}
