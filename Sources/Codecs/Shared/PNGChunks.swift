/// The chunks of a PNG, as far as its bytes go.
struct PNGChunks {
  private let bytes: [UInt8]
  /// Each with where its contents lie.
  let all: [(type: String, contents: Range<Int>)]

  init(_ bytes: [UInt8]) {
    var all: [(type: String, contents: Range<Int>)] = []
    var offset = bytes.starts(with: PNGChunk.signature) ? PNGChunk.signature.count : bytes.count
    while all.last?.type != "IEND", let length = bytes.number(at: offset, size: 4),
      offset + length + 12 <= bytes.count
    {
      all.append(
        (
          String(decoding: bytes[offset + 4..<offset + 8], as: UTF8.self),
          offset + 8..<offset + 8 + length
        ))
      offset += length + 12
    }
    self.bytes = bytes
    self.all = all
  }

  /// The contents of each chunk of a type.
  subscript(type: String) -> [ArraySlice<UInt8>] {
    all.filter { $0.type == type }.map { bytes[$0.contents] }
  }

  /// Throws unless every chunk passes its checksum, and the file has its end.
  func check(file: String) throws {
    for (_, contents) in all {
      let crc = bytes[contents.lowerBound - 4..<contents.upperBound].withUnsafeBufferPointer {
        Checksum.crc($0.baseAddress, count: $0.count)
      }
      guard Int(crc) == bytes.number(at: contents.upperBound, size: 4) else {
        throw AlertShotError.damaged(
          "PNG", "the chunk at byte \(contents.lowerBound - 8) fails its checksum", file: file)
      }
    }
    guard all.last?.type == "IEND" else { throw AlertShotError.truncated("PNG", file: file) }
  }
}
