import AlertShotCore

/// Where the contents of a PNG's chunks lie. Every chunk has passed its CRC.
struct PNGChunks {
  private(set) var imageData: [Range<Int>] = []
  private var others: [String: Range<Int>] = [:]

  private static let known: Set<String> = ["IHDR", "PLTE", "tRNS", "iCCP", "cICP", "acTL"]

  /// The first chunk of a type that affects the pixels.
  subscript(type: String) -> Range<Int>? { others[type] }

  init(_ bytes: [UInt8], file: String) throws {
    var offset = PNGChunk.signature.count
    while true {
      guard let length = bytes.number(at: offset, size: 4),
        let crc = bytes.number(at: offset + 8 + length, size: 4)
      else { throw AlertShotError.truncated("PNG", file: file) }
      let actual = bytes.withUnsafeBufferPointer {
        Checksum.crc($0.baseAddress?.advanced(by: offset + 4), count: length + 4)
      }
      guard actual == crc else {
        throw AlertShotError.damaged(
          "PNG", "the chunk at byte \(offset) fails its checksum", file: file)
      }
      let contents = offset + 8..<offset + 8 + length
      switch String(decoding: bytes[offset + 4..<offset + 8], as: UTF8.self) {
      case "IEND": return
      case "IDAT": imageData.append(contents)
      case let type: if Self.known.contains(type), others[type] == nil { others[type] = contents }
      }
      offset = contents.upperBound + 4
    }
  }
}
