/// The parts of a decimal number that plural rules test, as Unicode's UTS 35 names them.
struct PluralOperands {
  private let integer: Int
  private let fraction: Int
  private let fractionDigits: Int

  /// With no `fractionDigits`, a number that is not whole keeps up to six decimals.
  init?(_ number: Double, fractionDigits shown: Int) {
    guard number.isFinite else { return nil }
    let digits = shown > 0 ? min(shown, 15) : 6
    let unit = (0..<digits).reduce(1) { value, _ in value * 10 }
    // Rules look at the last few digits only, so a huge number can lose its first ones.
    let size = abs(number) < 1e18 ? abs(number) : 1e18 + abs(number).remainder(dividingBy: 1e9)
    let decimals = Int(((size - size.rounded(.down)) * Double(unit)).rounded(.toNearestOrEven))
    integer = Int(size) + decimals / unit
    (fraction, fractionDigits) =
      shown > 0 ? (decimals % unit, digits) : Self.trimmed(decimals % unit, digits)
  }

  /// `nil` for `n` when it is not whole, since it then equals no value in a rule.
  subscript(name: Substring) -> Int? {
    switch name {
    case "n": fraction == 0 ? integer : nil
    case "i": integer
    case "f": fraction
    case "v": fractionDigits
    case "t": Self.trimmed(fraction, fractionDigits).value
    case "w": Self.trimmed(fraction, fractionDigits).digits
    default: 0  // The exponent of a compact form, such as "1.2 million".
    }
  }

  private static func trimmed(_ value: Int, _ digits: Int) -> (value: Int, digits: Int) {
    digits > 0 && value % 10 == 0 ? trimmed(value / 10, digits - 1) : (value, digits)
  }
}
