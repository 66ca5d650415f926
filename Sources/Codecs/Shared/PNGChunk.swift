/// Builds the chunks that a PNG file is made of.
package enum PNGChunk {
  static let signature: [UInt8] = [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]
  /// Deflate with a 32 KB window.
  static let zlibHeader: [UInt8] = [0x78, 0x01]

  /// A last, empty block and the checksum.
  static func zlibEnding(adler: UInt32) -> [UInt8] { [0x03, 0x00] + .bigEndian(adler) }

  package static let end: [UInt8] = make("IEND", [])

  /// The start of an 8-bit sRGB file: its signature, `IHDR`, `sRGB` and its notes.
  package static func start(width: Int, height: Int, hasAlpha: Bool, notes: PNGNotes) -> [UInt8] {
    let size: [UInt8] = .bigEndian(width) + .bigEndian(height)
    return signature + make("IHDR", size + [8, hasAlpha ? 6 : 2, 0, 0, 0]) + make("sRGB", [0])
      + notes.chunks
  }

  package static func make(_ type: String, _ data: [UInt8]) -> [UInt8] {
    data.withUnsafeBufferPointer { make(type, copying: $0) }
  }

  static func make(_ type: String, copying data: UnsafeBufferPointer<UInt8>) -> [UInt8] {
    var chunk: [UInt8] = []
    chunk.reserveCapacity(data.count + 12)
    withUnsafeBytes(of: UInt32(data.count).bigEndian) { chunk += $0 }
    chunk += type.utf8
    chunk += data
    let crc = chunk.withUnsafeBufferPointer {
      Checksum.crc($0.baseAddress?.advanced(by: 4), count: $0.count - 4)
    }
    withUnsafeBytes(of: crc.bigEndian) { chunk += $0 }
    return chunk
  }
}
