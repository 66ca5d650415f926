/// A printf placeholder, such as `%@` or `%2$05.1f`.
package struct Specifier: Sendable {
  /// What an argument must be. Reading one as another crashes an app, or prints garbage.
  package enum Kind: Sendable {
    case object, integer, real, character, cString, pointer
    /// `%arg`, whose type the file does not give.
    case unknown

    package var isNumber: Bool { self == .integer || self == .real }

    init?(_ conversion: UInt8) {
      switch Unicode.Scalar(conversion) {
      case "@": self = .object
      case "d", "D", "i", "u", "U", "x", "X", "o", "O": self = .integer
      case "f", "F", "e", "E", "g", "G", "a", "A": self = .real
      case "c", "C": self = .character
      case "s", "S": self = .cString
      case "n", "p", "P": self = .pointer
      default: return nil
      }
    }
  }

  /// A width or a precision.
  package enum Size: Sendable {
    case fixed(Int)
    /// `*`, with its argument from 1 if that is known.
    case argument(Int?)

    package var value: Int? { if case .fixed(let value) = self { value } else { nil } }
  }

  /// The largest width or precision that is honoured.
  static let widest = 400

  /// As it was written, for messages.
  package var spelling = ""
  package var kind = Kind.unknown
  var conversion: Unicode.Scalar = "@"
  /// The argument, from 1, if it is named.
  package var position: Int?
  package var flags: [UInt8] = []
  package var width: Size?
  var precision: Size?
  /// The size of the integer that is read.
  package var bits = 32
  /// False where the author meant a percent sign, though Foundation sees a placeholder.
  package var isDeliberate = true
  /// Whether its parts are in printf's order.
  package var isWellFormed = true

  var isSigned: Bool { "dDi".unicodeScalars.contains(conversion) }

  package func has(_ flag: Unicode.Scalar) -> Bool { flags.contains(UInt8(ascii: flag)) }

  /// Whether `argument` is a whole number with more bits than are read.
  package func cuts(_ argument: String) -> Bool {
    guard kind == .integer, let value = Self.integer(argument) else { return false }
    return value < -(1 << (bits - 1)) || value >= 1 << (isSigned ? bits - 1 : bits)
  }

  /// A finite number in decimal notation.
  package static func number(_ argument: String) -> Double? {
    guard argument.utf8.allSatisfy({ $0.isDigit || $0.isAny(of: "+-.eE") }) else { return nil }
    return Double(argument).flatMap { $0.isFinite ? $0 : nil }
  }

  /// A whole number that 64 bits hold, with or without a sign.
  package static func integer(_ argument: String) -> Int128? {
    Int128(argument).flatMap { $0 >= Int64.min && $0 <= UInt64.max ? $0 : nil }
  }
}
