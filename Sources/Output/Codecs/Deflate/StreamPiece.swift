import AlertShotCDeflate
import AlertShotCZlib
import AlertShotCore

/// Bytes compressed by libdeflate, in blocks that others may follow.
struct StreamPiece: Sendable {
  private let blocks: [UInt8]
  private let adler: UInt32
  private let count: Int

  /// libdeflate always ends its stream. The mark is taken off its last block, and an empty block
  /// pads that to a whole byte.
  init(_ bytes: [UInt8], level: Int32) throws {
    var stream = Array(try Self.zlib(bytes, level: level).dropFirst(2).dropLast(4))
    let last = try Self.lastBlock(of: &stream)
    stream[last.lowerBound / 8] &= ~(1 << (last.lowerBound % 8))
    stream[stream.count - 1] &= 0xFF >> (stream.count * 8 - last.upperBound)
    blocks = stream + (stream.count * 8 - last.upperBound < 3 ? [0] : []) + [0, 0, 0xFF, 0xFF]
    adler = Checksum.adler(bytes, count: bytes.count)
    count = bytes.count
  }

  /// A whole zlib stream.
  static func zlib(_ bytes: [UInt8], level: Int32) throws -> [UInt8] {
    guard let compressor = libdeflate_alloc_compressor(level) else {
      throw AlertShotError.outOfMemory
    }
    defer { libdeflate_free_compressor(compressor) }
    let capacity = libdeflate_zlib_compress_bound(compressor, bytes.count)
    return [UInt8](unsafeUninitializedCapacity: capacity) { output, count in
      count = libdeflate_zlib_compress(compressor, bytes, bytes.count, output.baseAddress, capacity)
    }
  }

  /// The zlib stream of the pieces' bytes, end to end.
  static func joined(_ pieces: [StreamPiece]) -> [UInt8] {
    let adler = pieces.reduce(Checksum.emptyAdler) {
      Checksum.adler(joining: $0, $1.adler, secondCount: $1.count)
    }
    return PNGChunk.zlibHeader + pieces.flatMap(\.blocks) + PNGChunk.zlibEnding(adler: adler)
  }

  /// Its bits. Of our libraries only zlib says where a block ends.
  private static func lastBlock(of deflated: inout [UInt8]) throws -> Range<Int> {
    let reader = Scratch(repeating: z_stream(), count: 1)
    let discarded = Scratch<UInt8>(count: 1 << 18)
    let z = reader.start
    guard inflateInit2_(z, -15, ZLIB_VERSION, Int32(MemoryLayout<z_stream>.size)) == Z_OK else {
      throw AlertShotError.outOfMemory
    }
    defer { withExtendedLifetime((reader, discarded)) { _ = inflateEnd(z) } }
    return try deflated.withUnsafeMutableBufferPointer { input in
      z.pointee.next_in = input.baseAddress
      z.pointee.avail_in = UInt32(input.count)
      var start = 0
      while true {
        z.pointee.next_out = discarded.start
        z.pointee.avail_out = 1 << 18
        guard inflate(z, Z_BLOCK) == Z_OK else { throw AlertShotError.outOfMemory }
        // zlib.h: the unused bits, plus 64 in the last block, plus 128 just after a block.
        let state = Int(z.pointee.data_type)
        guard state & 128 != 0 else { continue }
        let end = Int(z.pointee.total_in) * 8 - state & 63
        if state & 64 != 0 { return start..<end }
        start = end
      }
    }
  }
}
