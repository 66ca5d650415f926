import AlertShotCore
import AlertShotDocuments

/// Reads `"key" = "value";` pairs: a `.strings` file, or a property list in the old text form.
struct TextListReader {
  private let text: SourceText
  private var offset = 0
  private var lines = LineCounter()
  private var budget = NodeBudget()

  static func read(_ text: SourceText) throws -> Node {
    var reader = TextListReader(text: text)
    let isBraced = try reader.take("{")
    let members = try reader.members(until: isBraced ? "}" : "\0", depth: 1)
    guard try reader.next() == 0 else {
      throw text.expected("the end of the file", cure: "remove the rest", at: reader.offset)
    }
    return Node(.mapping(members), at: FileLocation(file: text.file, line: 1))
  }

  private mutating func members(until closer: Unicode.Scalar, depth: Int) throws -> [Node.Member] {
    var members: [Node.Member] = []
    while try !take(closer) {
      if try take(";") { continue }
      let location = lines.location(at: offset, in: text)
      try budget.spend(depth: depth, at: location)
      let key = try string("a key")
      let hasValue = try take("=")
      guard try hasValue || next() == UInt8(ascii: ";") else {
        throw text.expected("'='", cure: "write \"key\" = \"text\";", at: offset)
      }
      let value =
        hasValue ? try value(depth: depth) : Node(.scalar(key, isPlain: false), at: location)
      let end = offset
      guard try take(";") else {
        throw text.error(
          "a ';' is missing after this text; add it, and write a quote inside a text as \\\"",
          at: end)
      }
      members.append(Node.Member(key: key, keyLocation: location, value: value))
    }
    return members
  }

  private mutating func value(depth: Int) throws -> Node {
    _ = try next()
    let location = lines.location(at: offset, in: text)
    if try take("{") {
      try budget.spend(depth: depth + 1, at: location)
      return Node(.mapping(try members(until: "}", depth: depth + 1)), at: location)
    }
    return Node(.scalar(try string("a text"), isPlain: false), at: location)
  }

  private mutating func string(_ wanted: String) throws -> String {
    let start = offset
    if text[start] == .quote || text[start] == UInt8(ascii: "'") { return try quoted() }
    while text[offset].isLetter || text[offset].isDigit || text[offset].isAny(of: "_$:.-/") {
      offset += 1
    }
    guard offset > start else {
      throw text.expected(wanted, cure: "write it in straight double quotes", at: start)
    }
    return text.string(start..<offset)
  }

  private mutating func quoted() throws -> String {
    let (opening, closer) = (offset, text[offset])
    var result = ""
    offset += 1
    while true {
      let start = offset
      while text[offset] != closer, text[offset] != .backslash, text[offset] != 0 { offset += 1 }
      result += text.string(start..<offset)
      guard text[offset] == .backslash else { break }
      result.unicodeScalars.append(try escape())
    }
    guard text[offset] == closer else {
      throw text.error("this quote is never closed; add the closing quote", at: opening)
    }
    offset += 1
    return result
  }

  private mutating func escape() throws -> Unicode.Scalar {
    let letter = text.string(offset + 1..<offset + 5).unicodeScalars.first ?? "\0"
    let escape: (scalar: Unicode.Scalar, length: Int)? =
      switch letter {
      case "a": ("\u{7}", 2)
      case "b": ("\u{8}", 2)
      case "f": ("\u{C}", 2)
      case "n": ("\n", 2)
      case "r": ("\r", 2)
      case "t": ("\t", 2)
      case "v": ("\u{B}", 2)
      case "U": text.unicodeEscape(at: offset) ?? shortUnicodeEscape()
      case "u": text.unicodeEscape(at: offset) ?? (letter, 2)
      case "0"..."7": octalEscape()
      default: (letter, 1 + UTF8.width(letter))
      }
    guard let escape else {
      throw text.error(
        "this escape is not a whole character; write the character itself", at: offset)
    }
    offset += escape.length
    return escape.scalar
  }

  /// `\U` may have fewer than four digits.
  private func shortUnicodeEscape() -> (scalar: Unicode.Scalar, length: Int)? {
    let count = (0..<4).prefix { text[offset + 2 + $0].hexadecimalValue != nil }.count
    guard count > 0, let value = text.hexadecimal(at: offset + 2, count: count) else { return nil }
    return Unicode.Scalar(value).map { ($0, count + 2) }
  }

  /// Past ASCII these are in NeXTSTEP's encoding, which is never what an author means.
  private func octalEscape() -> (scalar: Unicode.Scalar, length: Int)? {
    let count = (1...3).prefix { text[offset + $0].isAny(of: "01234567") }.count
    guard let value = Int8(text.string(offset + 1..<offset + 1 + count), radix: 8) else {
      return nil
    }
    return (Unicode.Scalar(UInt8(value)), count + 1)
  }

  private mutating func take(_ mark: Unicode.Scalar) throws -> Bool {
    guard try next() == UInt8(ascii: mark) else { return false }
    offset += 1
    return true
  }

  /// The next byte that is not white space or a comment; 0 at the end.
  private mutating func next() throws -> UInt8 {
    while true {
      let byte = text[offset]
      switch byte {
      case .tab ... .carriageReturn, .space: offset += 1
      case 0x2F where text.has("//", at: offset):
        offset = text.find("\n", from: offset) ?? text.bytes.count
      case 0x2F where text.has("/*", at: offset):
        guard let end = text.find("*/", from: offset + 2) else {
          throw text.error("this comment is never closed; add */", at: offset)
        }
        offset = end + 2
      case 0x80...:
        // Files that were joined have byte-order marks in the middle.
        let spaces = ["\u{A0}", "\u{2028}", "\u{2029}", "\u{FEFF}"]
        guard let space = spaces.first(where: { text.has($0, at: offset) }) else { return byte }
        offset += space.utf8.count
      default: return byte
      }
    }
  }
}
