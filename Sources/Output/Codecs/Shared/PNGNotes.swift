import AlertShotCore

/// The `tEXt` chunks ahead of a PNG's pixels, by keyword.
package struct PNGNotes: Sendable {
  /// Every golden has this note, even those of 1.1.0, which name no kind.
  package static let revisionKeyword: String = "AlertShot drawing"
  private static let kindKeyword = "AlertShot kind"

  private let texts: [String: String]

  /// Our mark, and any further notes. Keywords and texts are ASCII.
  package init(_ kind: FileKind, adding others: [String: String] = [:]) {
    texts = others.merging(["Software": "AlertShot", Self.kindKeyword: kind.rawValue]) { $1 }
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

  var mark: FileMark {
    guard texts["Software"] == "AlertShot" else { return .none }
    let kind = texts[Self.kindKeyword].flatMap(FileKind.init)
    return .ours(kind ?? (texts[Self.revisionKeyword] == nil ? nil : .golden))
  }

  /// A PNG of ours, in pieces, with these notes in place of its own.
  package func replacingNotes(of png: [UInt8]) -> [[UInt8]] {
    let chunks = PNGChunk.leading(in: png)
    guard let pixels = chunks.last, pixels.type == "IDAT" else { return [png] }
    let kept = chunks.dropLast().filter { $0.type != "tEXt" }
      .flatMap { PNGChunk.make($0.type, Array($0.contents)) }
    return [
      PNGChunk.signature + kept + self.chunks, Array(png[(pixels.contents.startIndex - 8)...]),
    ]
  }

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
