/// Which way up the device is held.
public enum Orientation: String, CaseIterable, Sendable {
  /// Upright.
  case portrait
  /// On its side.
  case landscape
}

/// Light or dark mode.
public enum Appearance: String, CaseIterable, Sendable {
  /// Dark text on light surfaces.
  case light
  /// Light text on dark surfaces.
  case dark
}

/// What the presenting screen shows.
public enum Background: Hashable, Sendable {
  /// A drawn sample screen, with a status bar, a list and tinted controls.
  case app
  /// One colour.
  case color(Color)
  /// A picture, usually a screenshot. It fills the screen without distortion.
  case image(Image)

  /// White, or black in the dark appearance.
  public static let system: Background = .color(.systemBackground)
  /// Nothing: the image has an alpha channel.
  public static let transparent: Background = .color(.clear)
}

/// The device, its settings, and what is on it before the alert appears.
public struct Screen: Hashable, Sendable {
  /// The device.
  public var device: Device
  /// Which way up it is.
  public var orientation: Orientation
  /// Light or dark.
  public var appearance: Appearance
  /// The Dynamic Type size.
  public var textSize: TextSize
  /// The Bold Text setting. As on a phone, it leaves fonts from your own files alone.
  public var isBoldText: Bool
  /// A language tag such as `de` or `pt-BR`, or a pseudo-locale such as `pseudo-double`.
  public var locale: String
  /// What the presenting screen shows.
  public var background: Background
  /// The app's tint. Naming it lets a screenshot's tinted controls turn grey behind the alert.
  public var tint: Color?
  /// The screen that arrives in the `push` phase. The default is the system background.
  public var nextBackground: Background = .system

  /// Makes a screen.
  public init(
    device: Device = .iPhone16, orientation: Orientation = .portrait,
    appearance: Appearance = .light, textSize: TextSize = .l, locale: String = "en",
    background: Background = .system, tint: Color? = nil, isBoldText: Bool = false
  ) {
    self.device = device
    self.orientation = orientation
    self.appearance = appearance
    self.textSize = textSize
    self.locale = locale
    self.background = background
    self.tint = tint
    self.isBoldText = isBoldText
  }

  /// In points, as the device is held.
  package var bounds: Rect {
    let isTurned = orientation == .landscape && device.width < device.height
    return Rect(
      x: 0, y: 0, width: isTurned ? device.height : device.width,
      height: isTurned ? device.width : device.height)
  }

  package var safeArea: Insets {
    let portrait = device.safeArea
    guard bounds.width != device.width, !device.isPad else { return portrait }
    // A phone on its side hides its status bar; one with a cut-out keeps both ends clear of it.
    return portrait.bottom > 0
      ? Insets(bottom: 21, left: portrait.top, right: portrait.top) : Insets()
  }
}
