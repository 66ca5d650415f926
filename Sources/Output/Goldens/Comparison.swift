import AlertShotCore
import AlertShotGeometry

/// How two images differ. RGB equals opaque RGBA, and a fully transparent pixel has no colour.
///
/// Images of two sizes never pass. They are aligned at the top left, and a pixel that only one of
/// them has is different by 255.
package struct Comparison: Sendable {
  private static let rowsPerBand = 64

  /// The pixels that are past the tolerance, outside its ignored regions.
  package let differentPixels: Int
  /// The largest channel difference outside the ignored regions, tolerated or not.
  package let maxDelta: Int
  /// The smallest rectangle that holds the different pixels.
  package let bounds: PixelRect?
  package let sizesDiffer: Bool
  package let passes: Bool
  /// Whether the images would pass with no tolerance at all.
  package let isIdentical: Bool

  private let expectedFrame: PixelRect
  private let actualFrame: PixelRect
  private let difference: DifferenceImage

  package init(expected: Bitmap, actual: Bitmap, tolerance: Tolerance, jobs: Int = 1) {
    let comparer = RowComparer(expected: expected, actual: actual, tolerance: tolerance)
    let rows = Self.compareRows(with: comparer, jobs: jobs)
    expectedFrame = PixelRect(frameOf: expected)
    actualFrame = PixelRect(frameOf: actual)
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
    difference = DifferenceImage(
      expected: expected, actualFrame: actualFrame, marks: rows.map(\.marks),
      ignored: comparer.ignored)
  }

  /// The expected image, faded, with changes in red, anti-aliasing in yellow and ignored regions
  /// in pale blue.
  package var differenceImage: some RowSource { difference }

  /// How many pixels differ, by how much and where; or both sizes.
  package var summary: String {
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

  package var json: JSON {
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
