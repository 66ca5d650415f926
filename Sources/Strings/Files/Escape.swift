/// A backslash and what follows it in a `.strings` file, as Foundation reads them.
struct Escape {
  private static let controls: [Unicode.Scalar: Unicode.Scalar] = [
    "a": "\u{7}", "b": "\u{8}", "f": "\u{C}", "n": "\n", "r": "\r", "t": "\t", "v": "\u{B}",
  ]
  /// The character of each octal escape. Past ASCII they are in NeXTSTEP's encoding.
  private static let octals: [Unicode.Scalar] = (0...255).map { code in
    let list = Data("(\"\\\(String(code, radix: 8))\")".utf8)
    let text = (try? PropertyListDecoder().decode([String].self, from: list))?.first
    return text?.unicodeScalars.first { $0 != "\u{FFFD}" } ?? "\0"
  }

  private(set) var scalar: Unicode.Scalar
  /// In bytes, with the backslash.
  private(set) var length: Int
  /// What is wrong, if the author must have meant another character.
  private(set) var complaint: String?

  init(in text: SourceText, at offset: Int) {
    let letter = text.string(offset + 1..<offset + 5).unicodeScalars.first ?? "\0"
    scalar = Self.controls[letter] ?? letter
    length = 1 + UTF8.width(letter)
    let digits = (0..<8).prefix { text[offset + 2 + $0].hexadecimalValue != nil }.count
    switch letter {
    case "0"..."7":
      length = 1 + (1...3).prefix { text[offset + $0].isAny(of: "01234567") }.count
      let code = Int(text.string(offset + 1..<offset + length), radix: 8) ?? 0
      scalar = Self.octals[code & 0xFF]
    case "U": readUnicode(in: text, at: offset, digits: digits)
    case "u" where digits >= 4, "x" where digits >= 2, "u" where text.has("{", at: offset + 2):
      let shown = text.string(offset + 1..<offset + 2 + min(digits, letter == "u" ? 4 : 2))
      complaint =
        "Foundation does not know \\\(letter), so the phone shows '\(shown)'; write the character "
        + "itself, or \\U and four digits"
    default: break
    }
  }

  /// `\U` takes up to four digits, which are a unit of UTF-16.
  private mutating func readUnicode(in text: SourceText, at offset: Int, digits: Int) {
    if let pair = text.unicodeEscape(at: offset), pair.length == 12, text.has("U", at: offset + 7) {
      scalar = pair.scalar
      length = pair.length
      return
    }
    length = 2 + min(digits, 4)
    let whole = text.hexadecimal(at: offset + 2, count: length - 2).flatMap(Unicode.Scalar.init)
    scalar = whole ?? "\u{FFFD}"
    if digits == 8, scalar.value <= 1 {
      complaint = "Foundation reads only four digits after \\U; write the character itself"
    } else if whole == nil || digits == 0 {
      complaint = "this escape is not a whole character; write the character itself"
    }
  }
}
