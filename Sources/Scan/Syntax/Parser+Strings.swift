/// String literals: their escapes, their indentation and their interpolations.
extension Parser {
  private static let escapes: [Unicode.Scalar: String] = [
    "n": "\n", "t": "\t", "r": "\r", "0": "", "\n": "",
  ]

  /// In C, strings that stand side by side are one.
  mutating func stringPieces() -> [Expression.StringPiece] {
    var pieces: [Expression.StringPiece] = []
    while let group = cursor.takeGroup("\"") {
      pieces += self.pieces(in: group)
      if cursor.isSwift { break }
    }
    return pieces
  }

  private func pieces(in group: Range<Int>) -> [Expression.StringPiece] {
    let file = cursor.file
    let opening = file.bytes(at: group.lowerBound - 1)
    let hashes = opening.count { $0 == UInt8(ascii: "#") }
    let isMultiline = opening.count - hashes == 3
    let margin = file.bytes(at: group.upperBound - 1).reversed().prefix { $0 != .lineFeed }.count
    var inner = Cursor(file, group)
    var pieces: [Expression.StringPiece] = []
    while !inner.isAtEnd {
      if let code = inner.takeGroup("(") {
        var code = parser(for: code)
        code.bindsNames = false
        pieces.append(.interpolation(code.arguments(in: code.cursor.rest)))
        continue
      }
      var bytes = file.bytes(at: inner.index)
      if isMultiline {
        var lines = bytes.split(separator: .lineFeed, omittingEmptySubsequences: false)
        lines = lines.prefix(1) + lines.dropFirst().map { $0.dropFirst(margin) }
        if inner.index == group.upperBound - 1 { lines.removeLast() }
        let skipped = inner.index == group.lowerBound ? 1 : 0
        bytes = ArraySlice(lines.dropFirst(skipped).joined(separator: [.lineFeed]))
      }
      pieces.append(.characters(Self.unescaped(bytes, hashes: hashes)))
      inner.skip()
    }
    return pieces
  }

  private static func unescaped(_ bytes: ArraySlice<UInt8>, hashes: Int) -> String {
    let written = String(decoding: bytes, as: UTF8.self)
    guard bytes.contains(UInt8(ascii: "\\")) else { return written }
    let mark = ("\\" + String(repeating: "#", count: hashes)).unicodeScalars
    var rest = written.unicodeScalars[...]
    var text = ""
    while let first = rest.first {
      guard rest.starts(with: mark) else {
        text.unicodeScalars.append(first)
        rest.removeFirst()
        continue
      }
      rest = rest.dropFirst(hashes + 1)
      guard let letter = rest.popFirst() else { break }
      guard letter == "u" || letter == "U" else {
        text += escapes[letter] ?? String(letter)
        continue
      }
      let isBraced = rest.first == "{"
      let digits =
        isBraced ? rest.dropFirst().prefix { $0 != "}" } : rest.prefix(letter == "u" ? 4 : 8)
      text += UInt32(String(digits), radix: 16).flatMap(Unicode.Scalar.init).map(String.init) ?? ""
      rest = rest.dropFirst(digits.count + (isBraced ? 2 : 0))
    }
    return text
  }
}
