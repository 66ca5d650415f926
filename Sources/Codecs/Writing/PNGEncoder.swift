/// Writes sRGB PNG files. Share one encoder between images that have rows in common.
package final class PNGEncoder: Sendable {
  private struct BandKey: Hashable {
    let pixels: ReuseKey
    let rows: Range<Int>
    let width: Int
    let hasAlpha: Bool
  }

  private static let bandHeight = 32

  private let compression: Compression
  /// Rows that a source names by a reuse key are compressed only once.
  private let finishedBands = Cache<BandKey, Band>(budget: 6 << 20) { $0.chunk.count + 512 }
  private let idleCompressors = Locked<[BandCompressor]>([])

  package init(compression: Compression = .fast) {
    self.compression = compression
  }

  /// The file, in pieces to be written end to end, of which the first is all that precedes the
  /// pixels. Neither reuse nor `jobs` changes a byte.
  package func encode(_ source: some RowSource, notes: PNGNotes = PNGNotes(.still), jobs: Int = 1)
    throws
    -> [[UInt8]]
  {
    try Limits.checkImage(width: source.width, height: source.height)
    let start = PNGChunk.start(
      width: source.width, height: source.height, hasAlpha: source.hasAlpha, notes: notes)
    switch compression {
    case .fast:
      return try [start] + bandedChunks(source, jobs: jobs) + [PNGChunk.end]
    case .small:
      let stream = try CompactImageData.make(source, jobs: jobs)
      return [start, PNGChunk.make("IDAT", stream), PNGChunk.end]
    }
  }

  /// All of a file that precedes its pixels.

  /// One zlib stream: its header, a chunk for each band, then a last empty block and the checksum.
  private func bandedChunks(_ source: some RowSource, jobs: Int) throws -> [[UInt8]] {
    let height = Self.bandHeight
    let bands = try Parallel.map((source.height + height - 1) / height, jobs: jobs) {
      band(of: source, rows: $0 * height..<min(($0 + 1) * height, source.height))
    }
    let adler = Checksum.adler(joining: bands.map { ($0.adler, $0.filteredCount) })
    return [PNGChunk.make("IDAT", PNGChunk.zlibHeader)] + bands.map(\.chunk)
      + [PNGChunk.make("IDAT", PNGChunk.zlibEnding(adler: adler))]
  }

  private func band(of source: some RowSource, rows: Range<Int>) -> Band {
    // The filter looks one row up, so that row is part of what a band depends on.
    guard
      let pixels = source.reuseKey(rows: max(0, rows.lowerBound - 1)..<rows.upperBound)
    else { return compress(source, rows: rows) }
    let key = BandKey(pixels: pixels, rows: rows, width: source.width, hasAlpha: source.hasAlpha)
    return finishedBands.value(for: key) { compress(source, rows: rows) }
  }

  private func compress(_ source: some RowSource, rows: Range<Int>) -> Band {
    let compressor = idleCompressors.withLock { $0.popLast() } ?? BandCompressor()
    defer { idleCompressors.withLock { $0.append(compressor) } }
    return compressor.compress(source, rows: rows)
  }
}

extension [[UInt8]] {
  /// Stands for a PNG that `encode` gave. Each piece but the first is a chunk that ends in its checksum.
  package var fingerprint: String {
    FileName.hash(Data(self[0] + dropFirst().flatMap { $0.suffix(4) }).base64EncodedString())
  }
}

extension PNGEncoder {
  private static let fast = PNGEncoder(compression: .fast)
  private static let small = PNGEncoder(compression: .small)

  /// One encoder for the process, so that every image can reuse the bands of earlier ones.
  package static func shared(_ compression: Compression) -> PNGEncoder {
    compression == .fast ? fast : small
  }
}
