/// Follows the events through the text, to catch valid YAML that cannot be what its author meant.
struct YAMLMistakes {
  let text: SourceText
  /// Where the last event ended.
  private(set) var cursor = Cursor()
  /// For each open collection, whether it is in brackets.
  private var isFlow: [Bool] = []

  /// A mark with its byte offset. It only moves forwards, so a whole file takes linear time.
  struct Cursor {
    private(set) var offset = 0
    private var index = 0

    mutating func advance(to target: YAMLParser.Mark, in text: SourceText) {
      while offset < text.bytes.count, index < target.index {
        index += 1
        repeat { offset += 1 } while text[offset].isContinuation
      }
    }
  }

  init(_ text: SourceText) {
    self.text = text
  }

  func location(of mark: YAMLParser.Mark) -> FileLocation {
    FileLocation(file: text.file, line: mark.line + 1, column: mark.column + 1)
  }

  mutating func check(_ event: YAMLParser.Event) throws {
    let gapStart = cursor.offset
    cursor.advance(to: event.start, in: text)
    let start = cursor.offset
    cursor.advance(to: event.end, in: text)
    if isFlow.last == true, let mistake = lostColour(in: gapStart..<start) { throw mistake }
    if let tag = event.tag, !tag.hasPrefix("tag:yaml.org,2002:") { throw needsQuotes(at: start) }
    switch event.kind {
    case .sequenceStart(let flow), .mappingStart(let flow): isFlow.append(flow)
    case .collectionEnd: _ = isFlow.popLast()
    case .scalar("", isPlain: true):
      if event.anchor != nil { throw needsQuotes(at: start) }
      if !isFlow.isEmpty { try checkComment(after: cursor.offset) }
    case .scalar(_, isPlain: true):
      if let mistake = oddSpace(inLineOpenedAt: start) { throw mistake }
      try checkNumberSign(after: cursor.offset)
    default: break
    }
  }

  func needsQuotes(at offset: Int) -> AlertShotError {
    text.error(
      "a text that starts with '\(Unicode.Scalar(text[offset]))' has another meaning in YAML; "
        + "quote it", at: offset)
  }

  /// A colour inside brackets that is outside quotes, and so was taken for a comment.
  func lostColour(in range: Range<Int>) -> AlertShotError? {
    var offset = range.lowerBound
    while offset < range.upperBound {
      if text[offset].isAny(of: "\"'"), !text[offset - 1].isLetter {
        offset = text.bytes[(offset + 1)...].firstIndex(of: text[offset]) ?? range.upperBound
      } else if text[offset] == UInt8(ascii: "#") {
        if let end = endOfHexadecimal(after: offset), [4, 5, 7, 9].contains(end - offset),
          text[skippingBlanks(from: end)].isAny(of: ",]}\n\0")
        {
          return commentSlip(offset..<end)
        }
        offset = text.find("\n", from: offset) ?? range.upperBound
      }
      offset += 1
    }
    return nil
  }

  /// A no-break or ideographic space that stands where YAML needs a plain one: in the indentation,
  /// or after the dash or the key that opens the line. `start` is where the line's words begin.
  func oddSpace(inLineOpenedAt start: Int) -> AlertShotError? {
    var before = start - 1
    while text[before].isAny(of: " -") { before -= 1 }
    guard text[before].isAny(of: "\n\0") else { return nil }
    var end = start
    while text[end].isLetter || text[end].isAny(of: "-_") { end += 1 }
    let candidate =
      text[end] == UInt8(ascii: ":") ? end + 1 : text[start] == 0x2D ? start + 1 : start
    guard text[candidate] >= 0xC2,
      ["\u{A0}", "\u{2007}", "\u{202F}", "\u{3000}"].contains(where: { text.has($0, at: candidate) }
      )
    else { return nil }
    return text.error(
      "this is a no-break or wide space, which YAML takes for a letter; use plain spaces",
      at: candidate)
  }

  func skippingBlanks(from start: Int) -> Int {
    var offset = start
    while text[offset].isBlank { offset += 1 }
    return offset
  }

  private func checkComment(after emptyValue: Int) throws {
    let hash = skippingBlanks(from: emptyValue)
    guard text[hash] == UInt8(ascii: "#"), let end = endOfHexadecimal(after: hash) else { return }
    throw commentSlip(hash..<end)
  }

  /// As in `Order #1234 was cancelled`. A comment has a space after its sign, or no digit.
  private func checkNumberSign(after words: Int) throws {
    guard text.has(" #", at: words), (0x30...0x39).contains(text[words + 2]),
      text[words - 1].isLetter || text[words - 1] >= 0x80
    else { return }
    throw text.error(
      "'#' starts a comment, so the rest of this text is lost; quote the text", at: words + 1)
  }

  /// The end of a word that is all hexadecimal digits.
  private func endOfHexadecimal(after hash: Int) -> Int? {
    var end = hash + 1
    while text[end].hexadecimalValue != nil { end += 1 }
    return end > hash + 1 && !text[end].isLetter ? end : nil
  }

  private func commentSlip(_ range: Range<Int>) -> AlertShotError {
    text.error(
      "'#' starts a comment, so this value is lost; quote it: \"\(text.string(range).prefix(20))\"",
      at: range.lowerBound)
  }
}
