/// The literals inside which brackets and comments mean nothing.
extension Tokenizer {
  /// A `/` or a `'` with no partner within so many bytes opens no literal.
  private static let longestShortLiteral = 400

  mutating func openString(hashes: Int) {
    let isTriple = language == .swift && peek(hashes + 1) == "\"" && peek(hashes + 2) == "\""
    // `#"""a"#` is a raw string that starts with two quotation marks.
    let next = peek(distance(from: hashes + 3) { $0 == " " || $0 == "\t" })
    let isMultiline = isTriple && (hashes == 0 || next == "\n" || next == "\r")
    emit(.open, length: hashes + (isMultiline ? 3 : 1), as: "\"")
    readString(Quotes(hashes: hashes, isMultiline: isMultiline))
  }

  /// Reads up to the string's end or its next interpolation. A string left open ends with its line.
  mutating func readString(_ quotes: Quotes) {
    let marks = quotes.isMultiline ? 3 : 1
    var length = 0
    while offset + length < bytes.count, quotes.isMultiline || peek(length) != "\n" {
      if peek(length) == "\\", has(quotes.hashes, of: "#", at: length + 1) {
        let escaped = length + 1 + quotes.hashes
        if peek(escaped) == "(", language == .swift {
          emit(.characters, length: length, as: "")
          emit(.open, length: quotes.hashes + 2, as: "(")
          return interpolations.append((quotes, 0))
        }
        length = escaped + 1
      } else if has(marks, of: "\"", at: length), has(quotes.hashes, of: "#", at: length + marks) {
        emit(.characters, length: length, as: "")
        return emit(.close, length: marks + quotes.hashes, as: "\"")
      } else {
        length += 1
      }
    }
    if quotes.isMultiline { unclosed = offset }
    emit(.characters, length: length, as: "")
    emit(.close, length: 0, as: "\"")
  }

  mutating func readCharacter() {
    emit(.otherLiteral, length: closing("'").map { $0 + 1 } ?? 1, as: "")
  }

  /// `#/…/#`.
  mutating func readDelimitedExpression(hashes: Int) {
    var length = hashes + 1
    while offset + length < bytes.count,
      peek(length) != "/" || !has(hashes, of: "#", at: length + 1)
    {
      length += 1
    }
    if offset + length == bytes.count { unclosed = offset }
    emit(.otherLiteral, length: length + 1 + hashes, as: "")
  }

  /// `/…/`, which Swift tells from a division by its place and by the spaces about it.
  mutating func readRegularExpression() -> Bool {
    guard language == .swift, peek() == "/", peek(1) != " ", let last = tokens.last,
      last.kind == .open || [",", ":", "=", "return", "try"].contains(last.spelling),
      let end = closing("/"), peek(end - 1) != " ", !peek(end + 1).isInName
    else { return false }
    emit(.otherLiteral, length: end + 1, as: "")
    return true
  }

  /// The distance to the next `mark` on this line that is not escaped.
  private func closing(_ mark: Unicode.Scalar) -> Int? {
    var length = 1
    while length < Self.longestShortLiteral, peek(length) != "\n" {
      if peek(length) == mark { return length }
      length += peek(length) == "\\" ? 2 : 1
    }
    return nil
  }

  @inline(__always)
  private func has(_ count: Int, of mark: Unicode.Scalar, at start: Int) -> Bool {
    (0..<count).allSatisfy { peek(start + $0) == mark }
  }
}
