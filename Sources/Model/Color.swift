/// An sRGB colour, which may differ between the light and the dark appearance.
public struct Color: Hashable, Sendable {
  package var light: RGBA
  package var dark: RGBA
  /// With one, `light` and `dark` are its mean.
  package var gradient: Gradient?

  package init(_ light: RGBA, dark: RGBA? = nil) {
    self.light = light
    self.dark = dark ?? light
  }

  /// Makes a colour from components between 0 and 1.
  public init(red: Double, green: Double, blue: Double, alpha: Double = 1) {
    self.init(RGBA(red: red, green: green, blue: blue, alpha: alpha))
  }

  /// Makes a grey, from 0 (black) to 1 (white).
  public init(white: Double, alpha: Double = 1) {
    self.init(RGBA(white: white, alpha: alpha))
  }

  /// Makes a colour from a number such as `0x007AFF`.
  public init(hex: UInt32, alpha: Double = 1) {
    self.init(RGBA(hex: hex, alpha: alpha))
  }

  /// Makes a colour that follows the appearance.
  public init(light: Color, dark: Color) {
    self.init(light.light, dark: dark.dark)
  }

  package init(hex: UInt32, dark: UInt32) {
    self.init(RGBA(hex: hex), dark: RGBA(hex: dark))
  }

  /// The same colour with its alpha multiplied by `opacity`.
  public func opacity(_ opacity: Double) -> Color {
    guard let gradient else {
      return Color(light.faded(to: opacity), dark: dark.faded(to: opacity))
    }
    return Color(gradient: gradient.stops.map { $0.opacity(opacity) }, angle: gradient.angle)
  }

  /// No colour.
  public static let clear: Color = Color(.clear)
  /// Black, in both appearances.
  public static let black: Color = Color(.black)
  /// White, in both appearances.
  public static let white: Color = Color(.white)
  /// The colour of ordinary text.
  public static let label: Color = Color(.black, dark: .white)
  /// The colour of less important text.
  public static let secondaryLabel: Color = Color(hex: 0x3C3C43, dark: 0xEBEBF5).opacity(0.6)
  /// The colour of an empty screen.
  public static let systemBackground: Color = Color(.white, dark: .black)
  /// The default tint.
  public static let systemBlue: Color = Color(hex: 0x007AFF, dark: 0x0A84FF)
  /// The colour of destructive actions.
  public static let systemRed: Color = Color(hex: 0xFF3B30, dark: 0xFF453A)
  /// The colour of a switch that is on.
  public static let systemGreen: Color = Color(hex: 0x34C759, dark: 0x30D158)

  static let tertiaryLabel: Color = secondaryLabel.opacity(0.5)
  package static let systemFill: Color = Color(
    RGBA(hex: 0x787880, alpha: 0.16), dark: RGBA(hex: 0x787880, alpha: 0.32))

  package subscript(appearance: Appearance) -> RGBA { appearance == .dark ? dark : light }
}
