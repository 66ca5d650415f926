import AlertShotCore
import Dispatch

/// Decodes the form of PNG that screenshots have (8-bit RGB or RGBA, not interlaced) a band at a
/// time, straight into its final place. One core inflates a band while another unfilters the last.
final class ScanlineReader: @unchecked Sendable {
  private let height: Int
  private let channels: Int
  private let stride: Int
  private let bandHeight: Int

  /// Guards `inflater` and `nextRow`.
  private let inflating = DispatchSemaphore(value: 1)
  private let inflater: Inflater
  private var nextRow = 0

  /// Guards `zeros`, `isIntact` and the pixels.
  private let unfiltering = DispatchSemaphore(value: 1)
  private let zeros: Scratch<UInt8>
  private var isIntact = true

  init(_ inflater: Inflater, width: Int, height: Int, channels: Int) {
    self.inflater = inflater
    self.height = height
    self.channels = channels
    stride = width * channels
    bandHeight = min(height, max(1, (256 << 10) / stride))
    zeros = Scratch(repeating: 0, count: stride)
  }

  /// False if the data is faulty.
  func read(into pixels: UnsafeMutablePointer<UInt8>) -> Bool {
    nonisolated(unsafe) let pixels = pixels
    if height >= 8 * bandHeight {
      DispatchQueue.concurrentPerform(iterations: 2) { _ in readBands(into: pixels) }
    } else {
      readBands(into: pixels)
    }
    // Some writers leave spare bytes after the last row, and the checksum comes after those.
    return isIntact && inflater.drain(limit: 1 << 20)
  }

  private func readBands(into pixels: UnsafeMutablePointer<UInt8>) {
    let band = Scratch<UInt8>(count: bandHeight * (stride + 1))
    defer { withExtendedLifetime(band) {} }
    while true {
      inflating.wait()
      let rows = nextRow..<min(nextRow + bandHeight, height)
      let count = rows.count * (stride + 1)
      let isWhole = inflater.read(into: band.start, count: count) == count
      nextRow = rows.upperBound
      // Taking the second turn before giving up the first keeps the bands in order.
      unfiltering.wait()
      inflating.signal()
      defer { unfiltering.signal() }
      isIntact = isIntact && isWhole && unfilter(band.start, rows: rows, into: pixels)
      if rows.isEmpty || !isIntact { return }
    }
  }

  private func unfilter(
    _ band: UnsafePointer<UInt8>, rows: Range<Int>, into pixels: UnsafeMutablePointer<UInt8>
  ) -> Bool {
    for y in rows {
      let line = band + (y - rows.lowerBound) * (stride + 1)
      guard let filter = RowFilter(rawValue: line[0]) else { return false }
      let row = pixels + y * stride
      filter.undo(
        line + 1, above: y == 0 ? zeros.start : row - stride, count: stride, channels: channels,
        into: row)
    }
    return true
  }
}
