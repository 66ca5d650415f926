import AlertShotCore

/// The `tEXt` chunks ahead of a PNG's pixels, by keyword.
package struct PNGNotes: Sendable {
  /// Every PNG that we write has these.
  static let ours: PNGNotes = PNGNotes(["Software": "AlertShot"])

  private let texts: [String: String]

  /// Keywords and texts are ASCII.
  package init(_ texts: [String: String] = [:]) {
    self.texts = texts
  }

  /// `bytes` need only reach the start of the pixels.
  package init(in bytes: [UInt8]) {
    var texts: [String: String] = [:]
    for (type, contents) in PNGChunk.leading(in: bytes) where type == "tEXt" {
      let parts = contents.split(separator: 0, maxSplits: 1, omittingEmptySubsequences: false)
        .map { String(decoding: $0, as: UTF8.self) }
      texts[parts[0]] = parts.last
    }
    self.texts = texts
  }

  package subscript(keyword: String) -> String? { texts[keyword] }

  var areOurs: Bool { Self.ours.texts.allSatisfy { texts[$0] == $1 } }

  var chunks: [UInt8] {
    texts.sorted { $0.key < $1.key }.flatMap { PNGChunk.make("tEXt", Array("\($0)\0\($1)".utf8)) }
  }
}

extension PNGChunk {
  /// The chunks up to and with the first of pixels. The last is cut where `bytes` end.
  static func leading(in bytes: [UInt8]) -> [(type: String, contents: ArraySlice<UInt8>)] {
    guard bytes.starts(with: signature) else { return [] }
    var chunks: [(type: String, contents: ArraySlice<UInt8>)] = []
    var offset = signature.count
    while chunks.last?.type != "IDAT", let length = bytes.number(at: offset, size: 4) {
      let type = String(decoding: bytes.dropFirst(offset + 4).prefix(4), as: UTF8.self)
      chunks.append((type, bytes.dropFirst(offset + 8).prefix(length)))
      offset += length + 12
    }
    return chunks
  }
}
