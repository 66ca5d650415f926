/// How two images differ. Their stored values are compared, with no colour profile applied. RGB
/// equals opaque RGBA, and a fully transparent pixel has no colour.
///
/// Images of two sizes never pass. They are aligned at the top left, and a pixel that only one of
/// them has is different by 255.
public struct ImageComparison: Sendable, CustomStringConvertible {
  private static let rowsPerBand = 64

  /// The pixels that are past the tolerance, outside its ignored regions.
  public let differentPixels: Int
  /// The largest channel difference outside the ignored regions, tolerated or not.
  public let maxDelta: Int
  /// The smallest rectangle that holds the different pixels.
  public let bounds: PixelRect?
  let sizesDiffer: Bool
  /// Whether the images are within the tolerance of each other.
  public let passes: Bool
  /// Whether the images would pass with no tolerance at all.
  let isIdentical: Bool

  private let expectedFrame: PixelRect
  private let actualFrame: PixelRect
  /// The expected image, faded, with changes in red, anti-aliasing in yellow and ignored regions
  /// in pale blue.
  let differenceImage: DifferenceImage

  /// Compares two files. Throws if one is damaged or is an animation.
  public init(expected: Image, actual: Image, tolerance: Tolerance = .exact) throws {
    try self.init([expected, actual], tolerance: tolerance, jobs: Parallel.coreCount)
  }

  /// Compares a file with an alert as it is drawn now. Throws if the file is damaged or is an
  /// animation.
  public init(expected: Image, actual: RenderedImage, tolerance: Tolerance = .exact) throws {
    try self.init(
      expected: expected.storedPixels(), actual: Bitmap(actual.rows()), tolerance: tolerance,
      jobs: Parallel.coreCount)
  }

  package init(_ pair: [Image], tolerance: Tolerance, jobs: Int) throws {
    let pixels = try Parallel.map(2, jobs: jobs) { try pair[$0].storedPixels() }
    self.init(expected: pixels[0], actual: pixels[1], tolerance: tolerance, jobs: jobs)
  }

  init(expected: Bitmap, actual: Bitmap, tolerance: Tolerance, jobs: Int = 1) {
    let comparer = RowComparer(expected: expected, actual: actual, tolerance: tolerance)
    let rows = Self.compareRows(with: comparer, jobs: jobs)
    expectedFrame = expected.bounds
    actualFrame = actual.bounds
    sizesDiffer = expectedFrame != actualFrame
    let unmatched =
      expected.width * expected.height + actual.width * actual.height
      - 2 * comparer.width * comparer.height
    differentPixels = rows.reduce(unmatched) { $0 + $1.differentPixels }
    maxDelta = sizesDiffer ? 255 : Int(rows.reduce(0) { max($0, $1.maxDelta) })
    let changed = [expectedFrame, actualFrame].flatMap { Self.parts(of: $0, outside: comparer) }
      .reduce(Self.bounds(of: rows)) { $0.union($1) }
    bounds = changed.isEmpty ? nil : changed
    // A hair of slack, so that 0.1% of 1,000 pixels is one.
    let share = Int(
      saturating: (tolerance.maxShare * Double(actual.width * actual.height) + 1e-6).rounded(.down))
    passes = !sizesDiffer && differentPixels <= max(0, tolerance.maxPixels, share)
    isIdentical = !sizesDiffer && rows.allSatisfy(\.isIdentical)
    differenceImage = DifferenceImage(
      expected: expected, actualFrame: actualFrame, marks: rows.map(\.marks),
      ignored: comparer.ignored)
  }

  /// The expected image, faded, with the differences in red.
  public var difference: Picture { Picture(differenceImage) }

  /// How many pixels differ, by how much and where; or both sizes.
  public var description: String {
    if sizesDiffer {
      return "the sizes differ: expected \(expectedFrame.sizeText), got \(actualFrame.sizeText)"
    }
    guard let bounds else {
      return isIdentical
        ? "the images are identical"
        : "no pixel is past the tolerance; the largest difference is \(maxDelta) of 255"
    }
    let percent = 100 * Double(differentPixels) / Double(actualFrame.width * actualFrame.height)
    let share = percent < 0.01 ? "under 0.01" : percent.text()
    let count = differentPixels == 1 ? "1 pixel differs" : "\(differentPixels) pixels differ"
    return "\(count) (\(share)%), by up to \(maxDelta) of 255, "
      + "within \(bounds.sizeText) at (\(bounds.x), \(bounds.y))"
  }

  package var json: Node {
    [
      "passes": .bool(passes), "differentPixels": .int(differentPixels), "maxDelta": .int(maxDelta),
      "bounds": bounds?.json ?? .null, "sizesDiffer": .bool(sizesDiffer),
      "expected": expectedFrame.sizeJSON, "actual": actualFrame.sizeJSON,
    ]
  }

  private static func compareRows(with comparer: RowComparer, jobs: Int) -> [RowComparer.Row] {
    let count = (comparer.height + rowsPerBand - 1) / rowsPerBand
    let bands = Locked([[RowComparer.Row]](repeating: [], count: count))
    // The work cannot throw.
    try? Parallel.forEach(count, jobs: jobs) { band in
      let top = band * rowsPerBand
      let rows = comparer.compare(rows: top..<min(top + rowsPerBand, comparer.height))
      bands.withLock { $0[band] = rows }
    }
    return bands.withLock { Array($0.joined()) }
  }

  private static func bounds(of rows: [RowComparer.Row]) -> PixelRect {
    let changed = rows.indices.filter { rows[$0].differentPixels > 0 }
    let left = changed.map { rows[$0].columns.lowerBound }.min() ?? 0
    let right = changed.map { rows[$0].columns.upperBound }.max() ?? 0
    let top = changed.first ?? 0
    return PixelRect(x: left, y: top, width: right - left, height: (changed.last ?? -1) + 1 - top)
  }

  /// The strips of `frame` to the right of the overlap and below it.
  private static func parts(of frame: PixelRect, outside overlap: RowComparer) -> [PixelRect] {
    [
      PixelRect(x: overlap.width, y: 0, width: frame.width - overlap.width, height: frame.height),
      PixelRect(x: 0, y: overlap.height, width: frame.width, height: frame.height - overlap.height),
    ]
  }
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

extension PixelRect {
  package var json: Node { ["x": .int(x), "y": .int(y)] + sizeJSON }
  fileprivate var sizeJSON: Node { ["width": .int(width), "height": .int(height)] }
  fileprivate var sizeText: String { "\(width)x\(height) px" }
}
