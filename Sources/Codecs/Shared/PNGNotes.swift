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
    for contents in PNGChunks(bytes)["tEXt"] {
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
    let notes = PNGChunks(png).all.filter { $0.type == "tEXt" }.map(\.contents)
    guard let first = notes.first, let last = notes.last else { return [png] }
    return [png[..<(first.lowerBound - 8)] + chunks, Array(png[(last.upperBound + 4)...])]
  }

  /// The short ones come first, so that the mark is near the start however long the others are.
  var chunks: [UInt8] {
    texts.sorted { ($0.value.utf8.count, $0.key) < ($1.value.utf8.count, $1.key) }.flatMap {
      PNGChunk.make("tEXt", Array("\($0)\0\($1)".utf8))
    }
  }
}
