/// Reads a property list in XML. It knows only XML's own entities, and opens nothing else.
/// Foundation's decoder gives no lines, and overflows the stack on deep nesting.
struct XMLListReader {
  private struct Tag {
    var name: String
    var isEmpty: Bool
    var location: FileLocation
  }

  private static let entities: [String: Unicode.Scalar] = [
    "amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'",
  ]

  private let text: SourceText
  private var offset = 0
  private var lines = LineCounter()
  private var budget = NodeBudget()

  static func read(_ text: SourceText) throws -> Node {
    var reader = XMLListReader(text: text)
    let first = try reader.opening()
    let isWrapped = first.name == "plist"
    let root = try reader.value(isWrapped ? reader.opening() : first, depth: 1)
    if isWrapped { try reader.close(first) }
    return root
  }

  private mutating func value(_ tag: Tag, depth: Int) throws -> Node {
    try budget.spend(depth: depth, at: tag.location)
    switch tag.name {
    case "dict": return Node(.mapping(try members(of: tag, depth: depth)), at: tag.location)
    case "array":
      var items: [Node] = []
      while let item = try child(of: tag) { items.append(try value(item, depth: depth + 1)) }
      return Node(.sequence(items), at: tag.location)
    case "string": return Node(.scalar(try content(of: tag), isPlain: false), at: tag.location)
    case "integer", "real", "date", "data", "true", "false":
      _ = try content(of: tag)
      return Node(.empty, at: tag.location)
    default:
      throw AlertShotError(
        "found <\(tag.name.prefix(40))> where a value should be; use <string> or <dict>",
        at: tag.location)
    }
  }

  private mutating func members(of dictionary: Tag, depth: Int) throws -> [Node.Member] {
    var members: [Node.Member] = []
    while let tag = try child(of: dictionary) {
      guard tag.name == "key" else {
        throw AlertShotError("this value has no key; put a <key> before it", at: tag.location)
      }
      let key = try content(of: tag)
      let value = try value(opening(), depth: depth + 1)
      members.append(Node.Member(key: key, keyLocation: tag.location, value: value))
    }
    return members
  }

  /// The next element inside `parent`; `nil` once that is closed.
  private mutating func child(of parent: Tag) throws -> Tag? {
    if parent.isEmpty { return nil }
    try skipMarkup()
    guard text.has("</", at: offset) || text[offset] == 0 else { return try opening() }
    try close(parent)
    return nil
  }

  private mutating func opening() throws -> Tag {
    try skipMarkup()
    guard text[offset] == UInt8(ascii: "<"), text[offset + 1].isLetter else {
      throw text.expected("an element", cure: "add a <key>, <string> or <dict>", at: offset)
    }
    let location = lines.location(at: offset, in: text)
    var end = offset + 1
    while text[end].isLetter { end += 1 }
    let name = text.string(offset + 1..<end)
    try skip(past: ">")
    return Tag(name: name, isEmpty: text[offset - 2] == UInt8(ascii: "/"), location: location)
  }

  private mutating func close(_ tag: Tag) throws {
    try skipMarkup()
    var end = offset + 2 + tag.name.utf8.count
    while text[end].isWhiteSpace { end += 1 }
    guard text.has("</", at: offset), text.has(tag.name, at: offset + 2), text.has(">", at: end)
    else {
      throw text.error(
        "the <\(tag.name)> of line \(tag.location.line ?? 1) is not closed; add </\(tag.name)>, "
          + "and write a '<' inside a text as &lt;", at: offset)
    }
    offset = end + 1
  }

  private mutating func content(of tag: Tag) throws -> String {
    if tag.isEmpty { return "" }
    var result = ""
    while true {
      let start = offset
      while !text[offset].isAny(of: "<&\0") { offset += 1 }
      result += text.string(start..<offset)
      if text[offset] == UInt8(ascii: "&") {
        result.unicodeScalars.append(try entity())
      } else if text.has("<![CDATA[", at: offset) {
        let data = offset + 9
        try skip(past: "]]>")
        result += text.string(data..<offset - 3)
      } else if text.has("<!--", at: offset) {
        throw text.error("Foundation allows no comment inside a text; move it out", at: offset)
      } else {
        try close(tag)
        return result
      }
    }
  }

  private mutating func entity() throws -> Unicode.Scalar {
    let end = (offset..<offset + 16).first { text[$0] == UInt8(ascii: ";") } ?? offset + 1
    let name = text.string(offset + 1..<end)
    let code =
      name.hasPrefix("#x")
      ? UInt32(name.dropFirst(2), radix: 16) : name.hasPrefix("#") ? UInt32(name.dropFirst()) : nil
    guard let scalar = Self.entities[name] ?? code.flatMap(Unicode.Scalar.init) else {
      throw text.error("this is not one of XML's entities; write a '&' as &amp;", at: offset)
    }
    offset = end + 1
    return scalar
  }

  /// Skips white space, comments and declarations.
  private mutating func skipMarkup() throws {
    while true {
      while text[offset].isWhiteSpace { offset += 1 }
      if text.has("<!--", at: offset) {
        try skip(past: "-->")
      } else if text.has("<?", at: offset) || text.has("<!DOCTYPE", at: offset) {
        try skip(past: ">")
      } else {
        return
      }
    }
  }

  private mutating func skip(past closer: String) throws {
    guard let end = text.find(closer, from: offset) else {
      throw text.error("this is never closed; add '\(closer)'", at: offset)
    }
    offset = end + closer.utf8.count
  }
}
