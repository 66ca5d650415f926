import AlertShotCore
import AlertShotDocuments

/// Reads a property list in any of its three forms. A `.strings` file is the text form.
enum PropertyList {
  /// A key may come twice in a mapping. The later value is the one that iOS uses.
  static func parse(_ bytes: [UInt8], file: String) throws -> Node {
    if bytes.starts(with: "bplist".utf8) { return try BinaryListReader.read(bytes, file: file) }
    let text = try SourceText(decoding: bytes, file: file)
    let start = text.bytes.firstIndex { !$0.isWhiteSpace } ?? 0
    let isXML = ["<?", "<!", "<plist", "<dict"].contains { text.has($0, at: start) }
    return isXML ? try XMLListReader.read(text) : try TextListReader.read(text)
  }

  static func read(_ path: String) throws -> Node {
    try parse(Files.read(path, limit: Limits.catalogueBytes, kind: "catalogue"), file: path)
  }
}
