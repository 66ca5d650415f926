import AlertShotCZlib

/// Bytes compressed in blocks that others may follow. libdeflate always ends its stream, so these
/// come from zlib.
struct OpenBlocks: Sendable {
  private var blocks: [UInt8]
  private let adler: UInt32
  private let count: Int

  init(_ bytes: [UInt8], level: Int32) throws {
    let stream = Scratch(repeating: z_stream(), count: 1)
    let (z, size) = (stream.start, Int32(MemoryLayout<z_stream>.size))
    guard deflateInit2_(z, level, Z_DEFLATED, -15, 9, 0, ZLIB_VERSION, size) == Z_OK else {
      throw AlertShotError.outOfMemory
    }
    defer { withExtendedLifetime(stream) { _ = deflateEnd(z) } }
    (adler, count) = (Checksum.adler(bytes, count: bytes.count), bytes.count)
    // The bound is that of a finished stream, and a flush takes a few bytes more.
    let capacity = Int(deflateBound(z, uLong(count))) + 16
    blocks = bytes.withUnsafeBufferPointer { input in
      [UInt8](unsafeUninitializedCapacity: capacity) { output, filled in
        z.pointee.next_in = UnsafeMutablePointer(mutating: input.baseAddress)
        z.pointee.next_out = output.baseAddress
        (z.pointee.avail_in, z.pointee.avail_out) = (uInt(input.count), uInt(capacity))
        deflate(z, Z_SYNC_FLUSH)
        filled = Int(z.pointee.total_out)
      }
    }
  }

  /// The zlib stream of the parts' bytes, end to end.
  static func joined(_ parts: [OpenBlocks]) -> [UInt8] {
    let adler = Checksum.adler(joining: parts.map { ($0.adler, $0.count) })
    return PNGChunk.zlibHeader + parts.flatMap(\.blocks) + PNGChunk.zlibEnding(adler: adler)
  }
}
