/// What a flow or an output asks of a layout, beyond the alert and the screen.
struct SceneOptions: Sendable {
  /// Whether elements will be looked up by name, as callouts also do.
  var namesElements = false
  /// The words of the button that a finger is on.
  var pressed: String?
  /// Which of the fields is being typed in, in reading order.
  var focus = 0
  /// Whether the card must look the same whatever is put behind it.
  var isSolid = false
}
