import AlertShotGoldens

/// How two images differ. Their stored values are compared, with no colour profile applied. Images
/// of two sizes never pass.
public struct ImageComparison: Sendable, CustomStringConvertible {
  package let comparison: Comparison

  /// Compares two files. Throws if one is damaged or is an animation.
  public init(expected: Image, actual: Image, tolerance: Tolerance = .exact) throws {
    try self.init([expected, actual], tolerance: tolerance, jobs: Parallel.coreCount)
  }

  /// Compares a file with an alert as it is drawn now. Throws if the file is damaged or is an
  /// animation.
  public init(expected: Image, actual: RenderedImage, tolerance: Tolerance = .exact) throws {
    comparison = Comparison(
      expected: try expected.storedPixels(), actual: Bitmap(actual.rows()), tolerance: tolerance,
      jobs: Parallel.coreCount)
  }

  package init(_ pair: [Image], tolerance: Tolerance, jobs: Int) throws {
    let pixels = try Parallel.map(2, jobs: jobs) { try pair[$0].storedPixels() }
    comparison = Comparison(
      expected: pixels[0], actual: pixels[1], tolerance: tolerance, jobs: jobs)
  }

  /// Whether the images are within the tolerance of each other.
  public var passes: Bool { comparison.passes }
  /// How many pixels are past the tolerance.
  public var differentPixels: Int { comparison.differentPixels }
  /// The largest difference in any channel, out of 255.
  public var maxDelta: Int { comparison.maxDelta }
  /// The smallest rectangle that holds the different pixels.
  public var bounds: PixelRect? { comparison.bounds }
  /// The expected image, faded, with the differences in red.
  public var difference: Picture { Picture(comparison.differenceImage) }
  /// How many pixels differ, by how much and where; or both sizes.
  public var description: String { comparison.summary }
}

extension Image {
  fileprivate func storedPixels() throws -> Bitmap {
    guard !ImageDecoder.isAnimated(bytes) else {
      throw AlertShotError(
        "this is an animation, and diff compares stills; compare its frames", file: name)
    }
    return try ImageDecoder.decode(bytes, file: name, convertsColor: false)
  }
}
