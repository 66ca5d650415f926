/// The bytes of UTF-8 text that every reader looks for.
extension UInt8 {
  package static var tab: UInt8 { 0x09 }
  package static var lineFeed: UInt8 { 0x0A }
  package static var carriageReturn: UInt8 { 0x0D }
  package static var space: UInt8 { 0x20 }
  package static var quote: UInt8 { 0x22 }
  package static var backslash: UInt8 { 0x5C }

  package var isBlank: Bool { self == .space || self == .tab }
  package var isWhiteSpace: Bool { isBlank || self == .lineFeed || self == .carriageReturn }
  package var isDigit: Bool { self &- 0x30 < 10 }
  package var isLetter: Bool { (self | 0x20) &- 0x61 < 26 }
  /// Whether this is a later byte of a character.
  package var isContinuation: Bool { self & 0xC0 == 0x80 }

  package var hexadecimalValue: UInt32? {
    if isDigit { return UInt32(self - 0x30) }
    return (self | 0x20) &- 0x61 < 6 ? UInt32((self | 0x20) - 0x57) : nil
  }

  /// Whether this is one of the ASCII `characters`.
  package func isAny(of characters: StaticString) -> Bool {
    characters.withUTF8Buffer { $0.contains(self) }
  }
}

extension Unicode.Scalar {
  /// For messages: the character in quotes, or its code if it cannot be seen.
  package var name: String {
    guard
      [.control, .format].contains(properties.generalCategory) || properties.isWhitespace
        || properties.isNoncharacterCodePoint
    else { return "'\(self)'" }
    return "U+" + code
  }

  /// Its value in hexadecimal, with at least four digits.
  package var code: String {
    let digits = String(value, radix: 16, uppercase: true)
    return String(repeating: "0", count: max(0, 4 - digits.count)) + digits
  }
}
