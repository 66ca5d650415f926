/// Reads `"key" = "value";` pairs as Foundation does: a `.strings` file, or a property list in the
/// old text form.
struct TextListReader {
  private let text: SourceText
  private var offset = 0
  private var lines = LineCounter()
  private var budget = NodeBudget()
  private var faults: [SyntaxFault] = []
  /// The first misleading escape of the entry being read.
  private var oddEscape: AlertShotError?

  static func read(_ text: SourceText) throws -> PropertyList {
    var reader = TextListReader(text: text)
    let isBraced = reader.take("{")
    let members = try reader.members(depth: 1)
    if isBraced {
      try reader.close("}", wanted: "a key")
      guard reader.next() == 0 else {
        throw text.expected("the end of the file", cure: "remove the rest", at: reader.offset)
      }
    } else if reader.next() != 0 {
      reader.noteStop(isAtStart: members.isEmpty)
    }
    let root = Node(.mapping(members), at: FileLocation(file: text.file, line: 1))
    return PropertyList(root: root, faults: reader.faults)
  }

  /// Foundation takes anything that cannot start a key for the end of the file, and says nothing.
  private mutating func noteStop(isAtStart: Bool) {
    let stop = offset
    var lost: Set<String> = []
    var failures = 0
    // The rest is read only to learn which keys are lost. Wording an error takes a pass over the
    // file, so their number is bounded.
    while next() != 0, failures < 20 {
      let start = offset
      if !startsString {
        offset += 1
      } else if let member = try? member(depth: 1) {
        lost.insert(member.key)
      } else {
        failures += 1
        offset = max(offset, start + 1)
      }
    }
    guard isAtStart || !lost.isEmpty || failures > 0 else { return }
    let stray = text.string(stop..<stop + 4).unicodeScalars.first ?? "\0"
    let cure =
      switch stray {
      case "\"", "'": "close the quote, or remove it"
      case "“", "”", "„": "use straight double quotes"
      default: "remove it"
      }
    let error =
      text.mergeConflict(at: stop)
      ?? text.error(
        "Foundation stops reading at this \(stray.name), so the phone loses every key after it; "
          + cure, at: stop)
    faults.append(SyntaxFault(error: error, effect: .loses(keys: lost)))
  }

  private mutating func members(depth: Int) throws -> [Node.Member] {
    var members: [Node.Member] = []
    while let member = try member(depth: depth) {
      members.append(member)
      if depth == 1, let error = oddEscape.take() {
        faults.append(
          SyntaxFault(error: error, effect: .misreads(key: member.key)))
      }
    }
    return members
  }

  /// `nil` where no whole key follows.
  private mutating func member(depth: Int) throws -> Node.Member? {
    guard startsString else { return nil }
    let start = offset
    let location = lines.location(at: start, in: text)
    try budget.spend(depth: depth, at: location)
    guard let key = try? string() else {
      offset = start
      return nil
    }
    let hasValue = take("=")
    guard hasValue || next() == UInt8(ascii: ";") else {
      throw text.expected("'='", cure: "write \"key\" = \"text\";", at: offset)
    }
    let value =
      hasValue ? try value(depth: depth) : Node(.scalar(key, isPlain: false), at: location)
    let end = offset
    guard take(";") else {
      guard startsString || next() == 0 || text[offset] == UInt8(ascii: "}") else {
        throw text.expected(
          "';'", cure: "mend it, and write a quote inside a text as \\\"", at: offset)
      }
      throw text.error(
        "a ';' is missing after this text; add it, and write a quote inside a text as \\\"", at: end
      )
    }
    return Node.Member(key: key, keyLocation: location, value: value)
  }

  private mutating func value(depth: Int) throws -> Node {
    _ = next()
    let location = lines.location(at: offset, in: text)
    if startsString { return Node(.scalar(try string(), isPlain: false), at: location) }
    try budget.spend(depth: depth + 1, at: location)
    if take("{") {
      let members = try members(depth: depth + 1)
      try close("}", wanted: "a key")
      return Node(.mapping(members), at: location)
    }
    if take("(") { return Node(.sequence(try items(depth: depth + 1)), at: location) }
    guard take("<") else {
      let cure =
        text[offset] == UInt8(ascii: "=") ? "remove it" : "write it in straight double quotes"
      throw text.expected("a text", cure: cure, at: offset)
    }
    while text[offset].isWhiteSpace || text.hexadecimal(at: offset, count: 2) != nil {
      offset += text[offset].isWhiteSpace ? 1 : 2
    }
    try close(">", wanted: "data")
    return Node(.empty, at: location)
  }

  private mutating func items(depth: Int) throws -> [Node] {
    var items: [Node] = []
    while next() != UInt8(ascii: ")") {
      try budget.spend(depth: depth, at: FileLocation(file: text.file))
      items.append(try value(depth: depth))
      guard take(",") else { break }
    }
    try close(")", wanted: "','")
    return items
  }

  private mutating func close(_ mark: Unicode.Scalar, wanted: String) throws {
    guard take(mark) else {
      throw text.expected("\(wanted) or '\(mark)'", cure: "mend it", at: offset)
    }
  }

  private var startsString: Bool {
    mutating get { Self.isBare(next()) || text[offset].isAny(of: "\"'") }
  }

  private static func isBare(_ byte: UInt8) -> Bool {
    byte.isLetter || byte.isDigit || byte.isAny(of: "_$:.-/")
  }

  private mutating func string() throws -> String {
    let start = offset
    guard Self.isBare(text[start]) else { return try quoted() }
    while Self.isBare(text[offset]) { offset += 1 }
    return text.string(start..<offset)
  }

  private mutating func quoted() throws -> String {
    let opening = offset
    let closer = text[offset]
    var result = ""
    offset += 1
    while true {
      let start = offset
      while text[offset] != closer, text[offset] != .backslash, text[offset] != 0 { offset += 1 }
      result += text.string(start..<offset)
      guard text[offset] == .backslash else { break }
      let escape = Escape(in: text, at: offset)
      if let complaint = escape.complaint, oddEscape == nil {
        oddEscape = AlertShotError(complaint, at: lines.location(at: offset, in: text))
      }
      result.unicodeScalars.append(escape.scalar)
      offset += escape.length
    }
    guard text[offset] == closer else {
      throw text.error("this quote is never closed; add the closing quote", at: opening)
    }
    offset += 1
    return result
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
      case .tab ... .carriageReturn, .space: offset += 1
      case 0xE2 where isAtSeparator: offset += 3
      case 0x2F where text.has("//", at: offset):
        while text[offset] != .lineFeed, text[offset] != 0, !isAtSeparator { offset += 1 }
      case 0x2F where text.has("/*", at: offset):
        offset = text.find("*/", from: offset + 2).map { $0 + 2 } ?? text.bytes.count
      default: return byte
      }
    }
  }

  private var isAtSeparator: Bool {
    text[offset] == 0xE2 && (text.has("\u{2028}", at: offset) || text.has("\u{2029}", at: offset))
  }
}
