/// Reads JSON, with the comments and trailing commas that editors allow.
package struct JSONReader {
  /// How much the start of a text looks like JSON.
  enum Opening {
    case quotedKey, bracket, other
  }

  private let text: SourceText
  private let nodeLimit: Int
  private let checksKeys: Bool
  private var offset = 0
  private var nodeCount = 0
  private var line = 1
  /// The offset of the line's start, plus the later bytes of the characters read on it.
  private var columnOrigin = 0

  /// Without `checksKeys`, a mapping may hold a key twice.
  package static func read(
    _ text: SourceText, nodeLimit: Int = Limits.nodes, checksKeys: Bool = true
  ) throws -> Node {
    var reader = JSONReader(text: text, nodeLimit: nodeLimit, checksKeys: checksKeys)
    guard reader.next() != 0 else {
      throw AlertShotError("the file is empty; restore its contents", file: text.file)
    }
    let root = try reader.value(depth: 0)
    guard reader.next() == 0 else {
      throw reader.expected("the end of the file", "remove the rest")
    }
    return root
  }

  static func opening(of text: SourceText) -> Opening {
    var reader = JSONReader(text: text, nodeLimit: 0, checksKeys: false)
    var depth = 0
    while depth <= Limits.nesting, reader.take("[") { depth += 1 }
    guard reader.take("{") else { return depth > 0 ? .bracket : .other }
    return reader.next() == .quote ? .quotedKey : .bracket
  }

  private var location: FileLocation {
    FileLocation(file: text.file, line: line, column: offset - columnOrigin + 1)
  }

  private mutating func value(depth: Int) throws -> Node {
    let first = next()
    let start = location
    nodeCount += 1
    guard nodeCount <= nodeLimit else { throw Structure.tooMany(limit: nodeLimit, at: start) }
    if first == .quote { return Node(.scalar(try string(), isPlain: false), at: start) }
    guard take("{") || take("[") else { return Node(try literal(), at: start) }
    guard depth < Limits.nesting else { throw Structure.tooDeep(at: start) }
    return Node(
      first == UInt8(ascii: "{")
        ? .mapping(try members(depth: depth + 1)) : .sequence(try items(depth: depth + 1)),
      at: start)
  }

  private mutating func items(depth: Int) throws -> [Node] {
    var items: [Node] = []
    while !take("]") {
      items.append(try value(depth: depth))
      guard take(",") || next() == UInt8(ascii: "]") else {
        throw expected("',' or ']'", "add the one that is missing")
      }
    }
    return items
  }

  private mutating func members(depth: Int) throws -> [Node.Member] {
    var members: [Node.Member] = []
    while !take("}") {
      guard next() == .quote else { throw expected("a key", "write it in double quotes") }
      let start = location
      let key = try string()
      guard take(":") else { throw expected("':'", "add it after the key") }
      members.append(Node.Member(key: key, keyLocation: start, value: try value(depth: depth)))
      guard take(",") || next() == UInt8(ascii: "}") else {
        throw expected("',' or '}'", "add the one that is missing")
      }
    }
    if checksKeys { try Structure.checkKeysDiffer(members) }
    return members
  }

  private mutating func literal() throws -> Node.Content {
    var end = offset
    while text[end].isDigit || text[end].isLetter || text[end].isAny(of: "+-.") { end += 1 }
    let word = text.string(offset..<end)
    let isNumber = (text[offset].isDigit || word.hasPrefix("-")) && Double(word) != nil
    guard isNumber || word == "true" || word == "false" || word == "null" else {
      throw expected("a value", "write text in double quotes")
    }
    offset = end
    return word == "null" ? .empty : .scalar(word, isPlain: true)
  }

  private mutating func string() throws -> String {
    let opening = offset
    offset += 1
    var result = unescapedRun()
    while text[offset] == .backslash {
      result.unicodeScalars.append(try escape())
      result += unescapedRun()
    }
    guard text[offset] == .quote else {
      throw text.error(
        "this text has no closing quote on its line; add one, and write a line break as \\n",
        at: opening)
    }
    offset += 1
    return result
  }

  private mutating func unescapedRun() -> String {
    let start = offset
    var byte = text[offset]
    while byte != .quote, byte != .backslash, byte != .lineFeed, byte != 0 {
      if byte.isContinuation { columnOrigin += 1 }
      offset += 1
      byte = text[offset]
    }
    return text.string(start..<offset)
  }

  private mutating func escape() throws -> Unicode.Scalar {
    let letter = Unicode.Scalar(text[offset + 1])
    let escape: (scalar: Unicode.Scalar, length: Int)? =
      switch letter {
      case "\"", "\\", "/": (letter, 2)
      case "b": ("\u{8}", 2)
      case "f": ("\u{C}", 2)
      case "n": ("\n", 2)
      case "r": ("\r", 2)
      case "t": ("\t", 2)
      case "u": text.unicodeEscape(at: offset)
      default: nil
      }
    guard let escape else {
      throw text.error(
        "this escape is not a whole character; write the character itself, or \\\\ for a backslash",
        at: offset)
    }
    offset += escape.length
    return escape.scalar
  }

  private mutating func take(_ mark: Unicode.Scalar) -> Bool {
    guard next() == UInt8(ascii: mark) else { return false }
    offset += 1
    return true
  }

  /// The next byte that is not white space or a comment; 0 at the end.
  private mutating func next() -> UInt8 {
    while true {
      let byte = text[offset]
      switch byte {
      case .space, .tab: offset += 1
      case .lineFeed: advance(to: offset + 1)
      case 0xC2 where text.has("\u{A0}", at: offset): advance(to: offset + 2)
      case 0x2F where text.has("//", at: offset):
        advance(to: text.find("\n", from: offset) ?? text.bytes.count)
      case 0x2F where text.has("/*", at: offset):
        guard let end = text.find("*/", from: offset + 2) else { return byte }
        advance(to: end + 2)
      default: return byte
      }
    }
  }

  private mutating func advance(to end: Int) {
    while offset < end {
      if text[offset].isContinuation { columnOrigin += 1 }
      if text[offset] == .lineFeed {
        line += 1
        columnOrigin = offset + 1
      }
      offset += 1
    }
  }

  private func expected(_ wanted: String, _ cure: String) -> AlertShotError {
    text.expected(wanted, cure: cure, at: offset)
  }
}
