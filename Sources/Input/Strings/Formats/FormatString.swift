import AlertShotDocuments

/// Takes a translator's format string apart.
struct FormatString {
  enum Piece {
    case literal(String)
    case specifier(Specifier)
    /// `%#@name@`.
    case substitution(String, position: Int?)
    /// A `%` that opens no placeholder. Its text is among the literals.
    case barePercent
  }

  private let bytes: [UInt8]
  private var offset = 0

  static func pieces(of format: String) -> [Piece] {
    guard format.utf8.contains(UInt8(ascii: "%")) else { return [.literal(format)] }
    var scanner = FormatString(bytes: Array(format.utf8))
    var pieces: [Piece] = []
    while scanner.offset < scanner.bytes.count {
      let literal = scanner.take { $0 != UInt8(ascii: "%") }
      pieces += literal.isEmpty ? scanner.placeholder() : [.literal(string(literal))]
    }
    return pieces
  }

  private static func string(_ bytes: ArraySlice<UInt8>) -> String {
    String(decoding: bytes, as: UTF8.self)
  }

  private mutating func placeholder() -> [Piece] {
    let start = offset
    offset += 1
    if take("%") { return [.literal("%")] }
    // C allows a space after the sign, but in a translation that is "50% off" or a slip for "%@".
    if take(" @") { return [.barePercent, .specifier(Specifier(spelling: "% @", kind: .object))] }
    if let piece = conversion(from: start) { return [piece] }
    offset = start + 1
    return [.barePercent, .literal("%")]
  }

  private mutating func conversion(from start: Int) -> Piece? {
    var specifier = Specifier(spelling: "", kind: .unknown)
    if let position = number(), position > 0, take("$") {
      specifier.position = position
    } else {
      offset = start + 1
    }
    // Xcode can name an argument, as in `%1$(count)lld`.
    if take("("), name().isEmpty || !take(")") { return nil }
    if !take("arg") {
      specifier.flags = Array(take { $0.isAny(of: "-+#0'") })
      specifier.width = number() ?? 0
      if take("#@") || (specifier.flags.last == UInt8(ascii: "#") && take("@")) {
        let name = name()
        return !name.isEmpty && take("@") ? .substitution(name, position: specifier.position) : nil
      }
      if take(".") { specifier.precision = number() ?? 0 }
      guard takeType(into: &specifier) else { return nil }
    }
    specifier.spelling = Self.string(bytes[start..<offset])
    return .specifier(specifier)
  }

  private mutating func takeType(into specifier: inout Specifier) -> Bool {
    let length = Self.string(take { $0.isAny(of: "hlqztjL") })
    let sizes = ["": 32, "hh": 8, "h": 16, "l": 64, "ll": 64]
    guard let bits = sizes[length] ?? (length.count == 1 ? 64 : nil), offset < bytes.count,
      let kind = Specifier.kind(of: bytes[offset])
    else { return false }
    (specifier.bits, specifier.kind) = (bits, kind)
    specifier.conversion = Unicode.Scalar(bytes[offset])
    offset += 1
    return true
  }

  private mutating func name() -> String {
    Self.string(take { !$0.isAny(of: "@%()\n") })
  }

  /// Very long numbers are capped, not wrapped.
  private mutating func number() -> Int? {
    let digits = take(while: \.isDigit)
    return digits.isEmpty ? nil : digits.reduce(0) { min($0 * 10 + Int($1 - 0x30), 999_999_999) }
  }

  private mutating func take(while matches: (UInt8) -> Bool) -> ArraySlice<UInt8> {
    let run = bytes[offset...].prefix(while: matches)
    offset += run.count
    return run
  }

  private mutating func take(_ text: String) -> Bool {
    guard bytes[offset...].starts(with: text.utf8) else { return false }
    offset += text.utf8.count
    return true
  }
}
