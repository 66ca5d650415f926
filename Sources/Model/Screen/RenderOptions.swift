/// What part of the screen an image shows, and how large.
public struct RenderOptions: Hashable, Sendable {
  /// The part of the screen that is kept.
  public enum Crop: String, CaseIterable, Sendable {
    /// All of it.
    case screen
    /// The card and its shadow, wherever they go on the screen.
    case card
  }

  /// The part of the screen that is kept.
  public var crop: Crop
  /// Points of screen kept round a cropped card.
  public var padding: Double
  /// Pixels to a point. The default is the device's. The layout does not change with it.
  public var scale: Double?
  /// Whether the device's body is drawn round the screen, on a transparent surround.
  public var showsDevice: Bool
  /// Whether the card, its shadow and its callouts are drawn alone, on transparency. A translucent
  /// card is made solid, in the colour that it has over a plain screen.
  public var isCutout: Bool

  /// Makes options.
  public init(
    crop: Crop = .screen, padding: Double = 0, scale: Double? = nil, showsDevice: Bool = false,
    isCutout: Bool = false
  ) {
    self.crop = crop
    self.padding = padding
    self.scale = scale
    self.showsDevice = showsDevice
    self.isCutout = isCutout
  }

  /// Options for a cutout that is cropped to the card.
  public static func cutout(padding: Double = 0, scale: Double? = nil) -> RenderOptions {
    RenderOptions(crop: .card, padding: padding, scale: scale, isCutout: true)
  }

  /// As a spec's `output` gives them.
  package var text: String {
    let parts = [
      "crop: \(crop.rawValue)",
      crop == .card && padding > 0 ? "padding: \(padding.exactText)" : nil,
      scale.map { "scale: \($0.exactText)" }, showsDevice ? "frame: true" : nil,
      isCutout ? "cutout: true" : nil,
    ]
    return "{" + parts.compactMap { $0 }.joined(separator: ", ") + "}"
  }

  package func at(scale: Double?) -> RenderOptions {
    var options = self
    options.scale = scale
    return options
  }

  package func validate() throws {
    guard scale ?? 1 > 0 else { throw AlertShotError("the scale must be above 0; try 1, 2 or 3") }
    guard (0...100_000).contains(padding) else {
      throw AlertShotError("the padding must lie between 0 and 100,000 points")
    }
    guard !isCutout || !showsDevice else {
      throw AlertShotError("a cutout has no screen to frame; leave out the cutout or the frame")
    }
    guard crop == .screen || !showsDevice else {
      throw AlertShotError(
        "a device frame goes round the whole screen; leave out the crop or the frame")
    }
  }
}
