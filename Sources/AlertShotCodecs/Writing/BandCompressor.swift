import AlertShotCISAL
import AlertShotCore

/// Rows of an image as a finished `IDAT` chunk, whose deflate blocks refer to nothing outside it.
struct Band: Sendable {
  let chunk: [UInt8]
  /// The checksum and the length of the filtered rows.
  let adler: UInt32
  let filteredCount: Int
}

/// Filters and deflates bands in buffers that it keeps. One thread uses it at a time.
final class BandCompressor: @unchecked Sendable {
  private static let tableSize = 20 * 1024 + 4 * 64 * 1024

  private let pixels = Scratch<UInt8>()
  private let filtered = Scratch<UInt8>()
  private let deflated = Scratch<UInt8>()
  private let stream = Scratch<isal_zstream>()
  private let tables = Scratch<UInt8>(repeating: 0, count: tableSize)

  func compress(_ source: some RowSource, rows: Range<Int>) throws -> Band {
    let count = filter(source, rows: rows)
    return Band(
      chunk: PNGChunk.make("IDAT", copying: try deflate(count: count)),
      adler: Checksum.adler(filtered.start, count: count), filteredCount: count)
  }

  private func filter(_ source: some RowSource, rows: Range<Int>) -> Int {
    let stride = source.bytesPerRow
    let above = pixels.reserve((rows.count + 1) * stride)
    if rows.lowerBound == 0 {
      above.update(repeating: 0, count: stride)
      source.read(rows: rows, into: above + stride)
    } else {
      source.read(rows: rows.lowerBound - 1..<rows.upperBound, into: above)
    }
    let output = filtered.reserve(rows.count * (stride + 1))
    for y in 0..<rows.count {
      let line = output + y * (stride + 1)
      line[0] = RowFilter.up.rawValue
      RowFilter.up.apply(
        to: above + (y + 1) * stride, above: above + y * stride, count: stride,
        channels: source.channels, into: line + 1)
    }
    return rows.count * (stride + 1)
  }

  private func deflate(count: Int) throws -> UnsafeBufferPointer<UInt8> {
    let capacity = count + count / 8 + 1024
    let stream = stream.start
    isal_deflate_stateless_init(stream)
    stream.pointee.level = 1
    stream.pointee.level_buf = tables.start
    stream.pointee.level_buf_size = UInt32(Self.tableSize)
    stream.pointee.flush = UInt16(FULL_FLUSH)
    stream.pointee.next_in = filtered.start
    stream.pointee.avail_in = UInt32(count)
    stream.pointee.next_out = deflated.reserve(capacity)
    stream.pointee.avail_out = UInt32(capacity)
    guard isal_deflate_stateless(stream) == COMP_OK else { throw AlertShotError.outOfMemory }
    return UnsafeBufferPointer(start: deflated.start, count: Int(stream.pointee.total_out))
  }
}
