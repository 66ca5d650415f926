import AlertShotCore

/// Text made fit for libyaml, which follows YAML 1.1: it ends lines at Unicode's separators and
/// refuses surrogate pairs. Noncharacters stand in for those one for one, so columns stay true.
struct YAMLInput {
  private static let standIns: ClosedRange<UInt32> = 0xFDD0...0xFDD3
  /// What each stand-in hides. The backslash is that of a surrogate's escape.
  private static let hidden: [Unicode.Scalar] = ["\u{85}", "\u{2028}", "\u{2029}", "\\"]

  private(set) var bytes: [UInt8] = []
  private var hasStandIns = false

  init(_ text: SourceText) throws {
    try Self.checkDirectives(in: text)
    bytes.reserveCapacity(text.bytes.count)
    var offset = 0
    while offset < text.bytes.count {
      let byte = text[offset]
      if byte == .backslash {
        offset += appendEscape(in: text, at: offset)
      } else if Self.mayOpenUnfitCharacter(byte) {
        offset += try appendCharacter(in: text, at: offset)
      } else {
        bytes.append(byte)
        offset += 1
      }
    }
  }

  /// A scalar from libyaml, as the user wrote it.
  func restored(_ scalar: String, hasEscapes: Bool) -> String {
    guard hasStandIns else { return scalar }
    var units: [UInt16] = []
    var rest = Array(scalar.utf16)[...]
    while let unit = rest.popFirst() {
      guard Self.standIns.contains(UInt32(unit)) else {
        units.append(unit)
        continue
      }
      let original = Self.hidden[Int(UInt32(unit) - Self.standIns.lowerBound)]
      let digits = String(decoding: rest.prefix(5).dropFirst(), as: UTF16.self)
      if original == "\\", hasEscapes, let surrogate = UInt16(digits, radix: 16) {
        units.append(surrogate)
        rest = rest.dropFirst(5)
      } else {
        units += original.utf16
      }
    }
    return String(decoding: units, as: UTF16.self)
  }

  /// No spec needs a tag of its own, and libyaml takes quadratic time over many.
  private static func checkDirectives(in text: SourceText) throws {
    var start = 0
    while let found = text.find("%TAG", from: start) {
      if text[found - 1].isAny(of: "\n\0") {
        throw text.error("tags are not used in specs; remove this line", at: found)
      }
      start = found + 1
    }
  }

  private static func mayOpenUnfitCharacter(_ byte: UInt8) -> Bool {
    switch byte {
    case .tab, .lineFeed: false
    case ..<UInt8.space, 0x7F, 0xC2, 0xE2, 0xEF: true
    default: false
    }
  }

  /// Returns the number of bytes taken.
  private mutating func appendEscape(in text: SourceText, at offset: Int) -> Int {
    guard text.unicodeEscape(at: offset)?.length == 12 else {
      let length = text[offset + 1] == .backslash ? 2 : 1
      bytes += repeatElement(.backslash, count: length)
      return length
    }
    for start in [offset, offset + 6] {
      append("\\")
      bytes += text.bytes[start + 1..<start + 6]
    }
    return 12
  }

  /// Returns the number of bytes taken.
  private mutating func appendCharacter(in text: SourceText, at offset: Int) throws -> Int {
    let scalar = text.string(offset..<offset + 3).unicodeScalars.first ?? "\0"
    switch scalar.value {
    case ..<0x85, 0x86...0x9F, Self.standIns, 0xFFFE, 0xFFFF:
      let code = String(scalar.value + 0x10000, radix: 16, uppercase: true).dropFirst()
      throw text.error("YAML does not allow the invisible U+\(code); remove it", at: offset)
    default: append(scalar)
    }
    return UTF8.width(scalar)
  }

  private mutating func append(_ scalar: Unicode.Scalar) {
    let standIn = Self.hidden.firstIndex(of: scalar).flatMap {
      Unicode.Scalar(Self.standIns.lowerBound + UInt32($0))
    }
    if standIn != nil { hasStandIns = true }
    bytes += (standIn ?? scalar).utf8
  }
}
