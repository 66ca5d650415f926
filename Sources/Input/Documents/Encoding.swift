/// A Unicode encoding form and its byte order.
struct Encoding {
  /// Bytes in a code unit: 1, 2 or 4.
  private let width: Int
  private let isBigEndian: Bool

  /// Goes by the byte-order mark, or else by the zeros in the ASCII that opens every format we read.
  init(of bytes: [UInt8]) {
    let head = Array(bytes.prefix(4)) + [1, 1, 1, 1]
    (width, isBigEndian) =
      switch (head[0], head[1], head[2], head[3]) {
      case (0, 0, _, _): (4, true)
      case (_, _, 0, 0) where head[1] == 0 || head[1] == 0xFE: (4, false)
      case (0xFE, 0xFF, _, _), (0, _, _, _): (2, true)
      case (0xFF, 0xFE, _, _), (_, 0, _, _): (2, false)
      default: (1, false)
      }
  }

  /// The text as UTF-8, up to the first sequence that is not valid.
  func utf8(from bytes: [UInt8]) -> (bytes: [UInt8], isWhole: Bool) {
    if width == 1 {
      if String(validating: bytes, as: UTF8.self) != nil { return (bytes, true) }
      return Self.transcoded(bytes, from: UTF8.self)
    }
    let end = bytes.count - bytes.count % width
    let units = stride(from: 0, to: end, by: width).lazy.map { unit(in: bytes, at: $0) }
    let result =
      width == 2
      ? Self.transcoded(units.map { UInt16(truncatingIfNeeded: $0) }, from: UTF16.self)
      : Self.transcoded(units, from: UTF32.self)
    // Tools that know only bytes append single ones, which is harmless; half a character is not.
    let isPadded = bytes[end...].allSatisfy { $0 == 0 || $0 == 0x1A || $0.isWhiteSpace }
    return (result.bytes, result.isWhole && isPadded)
  }

  private func unit(in bytes: [UInt8], at start: Int) -> UInt32 {
    (0..<width).reduce(0) { $0 << 8 | UInt32(bytes[start + (isBigEndian ? $1 : width - 1 - $1)]) }
  }

  private static func transcoded<Form: Unicode.Encoding>(
    _ units: some Sequence<Form.CodeUnit>, from form: Form.Type
  ) -> (bytes: [UInt8], isWhole: Bool) {
    var bytes: [UInt8] = []
    let failed = transcode(units.makeIterator(), from: form, to: UTF8.self, stoppingOnError: true) {
      bytes.append($0)
    }
    return (bytes, !failed)
  }
}
