/// What covers the presenting screen while the alert is up.
public struct Overlay: Hashable, Sendable {
  /// The styles of `UIBlurEffect`.
  public enum Blur: String, CaseIterable, Sendable {
    /// Almost white.
    case extraLight
    /// Slightly whitened.
    case light
    /// Almost black.
    case dark

    /// Reported.
    package var material: Material { Material(blur: self == .light ? 30 : 20, saturation: 1.8) }

    package var tint: RGBA {
      switch self {
      case .extraLight: RGBA(white: 0.97, alpha: 0.82)
      case .light: RGBA(white: 1, alpha: 0.3)
      case .dark: RGBA(white: 0.11, alpha: 0.73)
      }
    }
  }

  /// A colour, usually translucent. With a blur, it lies over the blur.
  public var color: Color
  /// A blur of the screen.
  public var blur: Blur?
  /// The strength of the whole overlay at rest, from 0 to 1.
  public var opacity: Double

  /// Makes an overlay.
  public init(color: Color = .clear, blur: Blur? = nil, opacity: Double = 1) {
    self.color = color
    self.blur = blur
    self.opacity = opacity
  }

  /// No overlay: the screen shows as it is.
  public static let clear: Overlay = Overlay()
}
