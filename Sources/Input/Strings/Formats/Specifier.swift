import AlertShotDocuments

/// A printf placeholder, such as `%@` or `%2$05.1f`.
struct Specifier {
  /// What an argument must be. Reading one as another crashes an app, or prints garbage.
  enum Kind {
    case object, integer, real, character, cString
    /// `%arg`, whose type the file does not give.
    case unknown

    var isNumber: Bool { self == .integer || self == .real }
  }

  /// The largest width or precision that is honoured.
  static let widest = 400

  /// As it was written, for messages.
  var spelling: String
  var kind: Kind
  var conversion: Unicode.Scalar = "@"
  /// The argument, from 1, if it is named.
  var position: Int?
  var flags: [UInt8] = []
  var width = 0
  var precision: Int?
  /// The size of the integer that an unsigned conversion wraps to.
  var bits = 32

  static func kind(of conversion: UInt8) -> Kind? {
    if conversion.isAny(of: "@") { return .object }
    if conversion.isAny(of: "dDiuUxXoO") { return .integer }
    if conversion.isAny(of: "fFeEgG") { return .real }
    if conversion.isAny(of: "cC") { return .character }
    return conversion.isAny(of: "sS") ? .cString : nil
  }

  /// `argument` as this placeholder shows it; `nil` if it is not of the kind needed.
  func format(_ argument: String) -> String? {
    switch kind {
    case .object, .unknown: padded(argument)
    case .cString: padded(String(argument.prefix(precision ?? .max)))
    case .character: character(argument).map { padded($0) }
    case .integer: Int128(argument).flatMap(integer)
    case .real: Self.number(argument).map(real)
    }
  }

  /// A finite number in decimal notation.
  static func number(_ argument: String) -> Double? {
    guard argument.utf8.allSatisfy({ $0.isDigit || $0.isAny(of: "+-.eE") }) else { return nil }
    return Double(argument).flatMap { $0.isFinite ? $0 : nil }
  }

  private func has(_ flag: Unicode.Scalar) -> Bool { flags.contains(UInt8(ascii: flag)) }

  private func character(_ argument: String) -> String? {
    argument.count == 1 ? argument : UInt32(argument).flatMap(Unicode.Scalar.init).map(String.init)
  }

  private func integer(_ value: Int128) -> String? {
    guard value >= Int64.min, value <= UInt64.max else { return nil }
    let isSigned = "dDi".unicodeScalars.contains(conversion)
    let magnitude = value < 0 && !isSigned ? UInt128(value & (1 << bits - 1)) : value.magnitude
    let radix = ["x": 16, "X": 16, "o": 8, "O": 8][conversion] ?? 10
    var digits = String(magnitude, radix: radix, uppercase: conversion == "X")
    if magnitude == 0, precision == 0 { digits = "" }
    digits =
      String(repeating: "0", count: max(0, min(precision ?? 0, Self.widest) - digits.count))
      + digits
    if has("#"), radix == 8, !digits.hasPrefix("0") { digits = "0" + digits }
    let base = has("#") && radix == 16 && magnitude != 0 ? "0\(conversion)" : ""
    return padded(
      digits, prefix: isSigned ? sign(isNegative: value < 0) : base,
      withZeros: has("0") && precision == nil)
  }

  private func real(_ value: Double) -> String {
    let places = min(precision ?? 6, Self.widest)
    let digits = DecimalDigits(value.magnitude)
    let text =
      switch conversion {
      case "f", "F": digits.fixed(places: places, keepsPoint: has("#"))
      case "e", "E": digits.scientific(places: places, keepsPoint: has("#"))
      default: digits.general(significant: max(places, 1), keepsZeros: has("#"))
      }
    return padded(
      conversion.properties.isUppercase ? text.uppercased() : text,
      prefix: sign(isNegative: value.sign == .minus), withZeros: has("0"))
  }

  private func sign(isNegative: Bool) -> String { isNegative ? "-" : has("+") ? "+" : "" }

  private func padded(_ body: String, prefix: String = "", withZeros: Bool = false) -> String {
    let room = width == 0 ? 0 : max(0, min(width, Self.widest) - prefix.count - body.count)
    if has("-") { return prefix + body + String(repeating: " ", count: room) }
    if withZeros { return prefix + String(repeating: "0", count: room) + body }
    return String(repeating: " ", count: room) + prefix + body
  }
}
