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
    var text = try SourceText(decoding: bytes, file: file)
    if FilePath.suffix(file) == "plist" { text = try withoutDirectives(text) }
    let start = text.bytes.firstIndex { !$0.isWhiteSpace } ?? 0
    let isXML = ["<?", "<!", "<plist", "<dict"].contains { text.has($0, at: start) }
    return isXML ? PropertyList(root: try XMLListReader.read(text)) : try TextListReader.read(text)
  }

  /// Xcode can run the C preprocessor over an `Info.plist`. As in code, every branch is read.
  private static func withoutDirectives(_ text: SourceText) throws -> SourceText {
    let lines = text.bytes.split(separator: .lineFeed, omittingEmptySubsequences: false).map {
      line in
      let start = line.drop(while: \.isBlank)
      return ["#if", "#el", "#endif", "#define"].contains { start.starts(with: $0.utf8) }
        ? [] : line
    }
    return try SourceText(
      String(decoding: Array(lines.joined(separator: [.lineFeed])), as: UTF8.self), file: text.file)
  }

  /// Numbers, dates, flags and data are empty nodes.
  package static func read(_ path: String, in files: FileSource) throws -> Node {
    try parse(files.read(path, limit: Limits.catalogueBytes, kind: "catalogue"), file: path).root
  }
}
