import AlertShotCDeflate

/// Whole buffers through libdeflate. A stream that `isWrapped` has zlib's header and checksum.
enum LibDeflate {
  static func deflate(_ bytes: [UInt8], level: Int32) throws -> [UInt8] {
    guard let compressor = libdeflate_alloc_compressor(level) else {
      throw AlertShotError.outOfMemory
    }
    defer { libdeflate_free_compressor(compressor) }
    let capacity = libdeflate_zlib_compress_bound(compressor, bytes.count)
    return [UInt8](unsafeUninitializedCapacity: capacity) { output, count in
      count = libdeflate_zlib_compress(compressor, bytes, bytes.count, output.baseAddress, capacity)
    }
  }

  /// `nil` if the stream is faulty, or holds more than `limit` bytes.
  static func inflate(_ stream: [UInt8], limit: Int, isWrapped: Bool = true) -> [UInt8]? {
    guard let decompressor = libdeflate_alloc_decompressor() else { return nil }
    defer { libdeflate_free_decompressor(decompressor) }
    let decompress = isWrapped ? libdeflate_zlib_decompress : libdeflate_deflate_decompress
    var count = 0
    var result = LIBDEFLATE_BAD_DATA
    var bytes = [UInt8](count: limit) {
      result = decompress(decompressor, stream, stream.count, $0, limit, &count)
    }
    bytes.removeLast(limit - count)
    return result == LIBDEFLATE_SUCCESS ? bytes : nil
  }
}
