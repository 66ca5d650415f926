import AlertShotCore
import AlertShotDocuments

/// A property list in any of its three forms. A `.strings` file is the text form.
package struct PropertyList {
  /// What Foundation reads. A key may come twice in a mapping, and then the later value counts.
  var root: Node
  /// Where that is not what the file seems to say.
  var faults: [SyntaxFault] = []

  /// Throws if Foundation would refuse the file.
  static func parse(_ bytes: [UInt8], file: String) throws -> PropertyList {
    if bytes.starts(with: "bplist".utf8) {
      return PropertyList(root: try BinaryListReader.read(bytes, file: file))
    }
    let text = try SourceText(decoding: bytes, file: file)
    let start = text.bytes.firstIndex { !$0.isWhiteSpace } ?? 0
    let isXML = ["<?", "<!", "<plist", "<dict"].contains { text.has($0, at: start) }
    return isXML ? PropertyList(root: try XMLListReader.read(text)) : try TextListReader.read(text)
  }

  static func open(_ path: String) throws -> PropertyList {
    try parse(Files.read(path, limit: Limits.catalogueBytes, kind: "catalogue"), file: path)
  }

  /// Numbers, dates, flags and data are empty nodes.
  package static func read(_ path: String) throws -> Node { try open(path).root }
}
