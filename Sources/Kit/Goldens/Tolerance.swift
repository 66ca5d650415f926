/// How far an image may be from its golden and still pass.
///
/// Rendering is deterministic, so start with ``exact``: any slack can hide a real change.
public struct Tolerance: Hashable, Sendable {
  /// The largest difference, out of 255, by which a channel may be off without its pixel counting.
  public var channel: Int
  /// How many pixels may differ.
  public var maxPixels: Int
  /// The share of the image, from 0 to 1, that may differ, where that is more than `maxPixels`.
  public var maxShare: Double
  /// If set, a pixel counts only where its YIQ colour distance is past this threshold, from 0 to 1,
  /// and it does not look like anti-aliasing. 0.1 is usual.
  public var perceptual: Double?
  /// Regions of the image, in pixels, that are not compared.
  public var ignoring: [PixelRect]

  /// Makes a tolerance. A negative value allows nothing.
  public init(
    channel: Int = 0, maxPixels: Int = 0, maxShare: Double = 0, perceptual: Double? = nil,
    ignoring: [PixelRect] = []
  ) {
    self.channel = channel
    self.maxPixels = maxPixels
    self.maxShare = maxShare
    self.perceptual = perceptual
    self.ignoring = ignoring
  }

  /// Every pixel must be the same.
  public static let exact: Tolerance = Tolerance()
}
