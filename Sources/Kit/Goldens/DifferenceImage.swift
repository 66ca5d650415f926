/// The picture of a comparison, large enough for both of its images.
struct DifferenceImage: RowSource {
  let width: Int
  let height: Int
  let hasAlpha = false
  private let expected: Bitmap
  private let actualFrame: PixelRect
  private let marks: [[UInt8]]
  private let ignored: [PixelRect]

  /// `marks` has an entry for each row that both images have.
  init(expected: Bitmap, actualFrame: PixelRect, marks: [[UInt8]], ignored: [PixelRect]) {
    width = max(expected.width, actualFrame.width)
    // A very wide image and a very tall one can together be past the limit.
    height = min(max(expected.height, actualFrame.height), Limits.imagePixels / max(1, width))
    self.expected = expected
    self.actualFrame = actualFrame
    self.marks = marks
    self.ignored = ignored
  }

  func read(rows: Range<Int>, into destination: UnsafeMutablePointer<UInt8>) {
    let packed = UnsafeMutablePointer<UInt32>.allocate(capacity: width)
    defer { packed.deallocate() }
    for y in rows {
      let rgb = destination + (y - rows.lowerBound) * width * 3
      let widths = (
        y < expected.height ? expected.width : 0, y < actualFrame.height ? actualFrame.width : 0
      )
      let shared = min(widths.0, widths.1)
      let covered = max(widths.0, widths.1)
      if shared > 0 {
        Pixels.load(row: y, of: expected, count: shared, into: packed)
        Pixels.fade(packed, count: shared, into: rgb)
        annotate(row: y, rgb)
      }
      for x in shared..<covered { paint(rgb, x, green: 0) }
      (rgb + covered * 3).update(repeating: 255, count: (width - covered) * 3)
    }
  }

  private func annotate(row y: Int, _ rgb: UnsafeMutablePointer<UInt8>) {
    for region in ignored where region.y <= y && y < region.y + region.height {
      for x in region.x..<region.x + region.width {
        // From the blue channel, which stays, so that overlapping regions look the same.
        rgb[x * 3] = rgb[x * 3 + 2] &- 48
        rgb[x * 3 + 1] = rgb[x * 3 + 2] &- 24
      }
    }
    let same = PixelVerdict.same.rawValue
    let antiAliased = PixelVerdict.antiAliased.rawValue
    for (x, mark) in marks[y].enumerated() where mark != same {
      paint(rgb, x, green: mark == antiAliased ? 255 : 0)
    }
  }

  /// Red, or with full green, yellow.
  private func paint(_ rgb: UnsafeMutablePointer<UInt8>, _ x: Int, green: UInt8) {
    rgb[x * 3] = 255
    rgb[x * 3 + 1] = green
    rgb[x * 3 + 2] = 0
  }
}
