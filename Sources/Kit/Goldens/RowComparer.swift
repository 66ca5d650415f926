/// The verdict on one pixel.
enum PixelVerdict: UInt8 {
  case same
  case different
  case antiAliased
}

/// Compares two bitmaps where they overlap, a row at a time.
struct RowComparer {
  struct Row {
    /// A raw `PixelVerdict` for each pixel; empty where all are `same`.
    var marks: [UInt8] = []
    var differentPixels = 0
    /// From the first different pixel to the last.
    var columns = 0..<0
    var maxDelta: UInt8 = 0
    /// Whether the pixels are equal, tolerance and ignored regions aside.
    var isIdentical = true
  }

  let width: Int
  let height: Int
  /// Cut to the overlap.
  let ignored: [PixelRect]
  private let expected: Bitmap
  private let actual: Bitmap
  private let allowed: UInt8
  private let perceptual: PerceptualMeasure?

  init(expected: Bitmap, actual: Bitmap, tolerance: Tolerance) {
    self.expected = expected
    self.actual = actual
    width = min(expected.width, actual.width)
    height = min(expected.height, actual.height)
    let overlap = PixelRect(x: 0, y: 0, width: width, height: height)
    ignored = tolerance.ignoring.map(overlap.intersection).filter { !$0.isEmpty }
    allowed = UInt8(clamping: tolerance.channel)
    perceptual = tolerance.perceptual.map {
      PerceptualMeasure(expected: expected, actual: actual, threshold: $0)
    }
  }

  func compare(rows: Range<Int>) -> [Row] {
    let packed = UnsafeMutablePointer<UInt32>.allocate(capacity: width * 2)
    let deltas = UnsafeMutablePointer<UInt8>.allocate(capacity: width)
    defer {
      packed.deallocate()
      deltas.deallocate()
    }
    return rows.map { y in
      if Pixels.sameBytes(row: y, expected, actual) { return Row() }
      Pixels.load(row: y, of: expected, count: width, into: packed)
      Pixels.load(row: y, of: actual, count: width, into: packed + width)
      Pixels.deltas(packed, packed + width, count: width, into: deltas)
      return judge(deltas, y: y)
    }
  }

  /// Turns the deltas of a row into marks, in place.
  private func judge(_ values: UnsafeMutablePointer<UInt8>, y: Int) -> Row {
    var row = Row(isIdentical: Pixels.largest(values, count: width) == 0)
    for region in ignored where region.y <= y && y < region.y + region.height {
      (values + region.x).update(repeating: 0, count: region.width)
    }
    row.maxDelta = Pixels.largest(values, count: width)
    guard row.maxDelta > allowed else { return row }
    row.differentPixels = Pixels.flag(values, count: width, past: allowed)
    let different = PixelVerdict.different.rawValue
    if let perceptual {
      for x in 0..<width where values[x] == different {
        values[x] = perceptual.mark(x: x, y: y).rawValue
        if values[x] != different { row.differentPixels -= 1 }
      }
    }
    row.marks = Array(UnsafeBufferPointer(start: values, count: width))
    if let first = row.marks.firstIndex(of: different),
      let last = row.marks.lastIndex(of: different)
    {
      row.columns = first..<last + 1
    }
    return row
  }
}
