/// The button in the card's top trailing corner.
public struct CloseButton: Hashable, Sendable {
  /// Whether it is drawn.
  public var isShown: Bool
  /// Whether a finger is on it.
  public var isPressed: Bool
  /// A picture in place of the cross.
  public var image: Image?
  /// The picture while it is pressed. The default is `image`, faded.
  public var pressedImage: Image?

  /// Makes a close button.
  public init(
    isShown: Bool = true, isPressed: Bool = false, image: Image? = nil, pressedImage: Image? = nil
  ) {
    self.isShown = isShown
    self.isPressed = isPressed
    self.image = image
    self.pressedImage = pressedImage
  }
}
