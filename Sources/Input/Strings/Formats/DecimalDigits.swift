/// The exact decimal digits of a number that is finite and not negative, rounded as printf does.
struct DecimalDigits {
  /// Most significant first, with no zero at either end. Zero has none.
  private var digits: [UInt8]
  /// How many digits stand before the decimal point. It may lie outside `digits`.
  private var point: Int

  init(_ value: Double) {
    let fraction = value.significandBitPattern | (value.isNormal ? 1 << 52 : 0)
    let power = value.isZero ? 0 : max(Int(value.exponentBitPattern), 1) - 1075
    var reversed = String(fraction).utf8.reversed().map { $0 - 0x30 }
    // Halving is multiplying by five and moving the point.
    for _ in 0..<abs(power) {
      var carry: UInt8 = 0
      for index in reversed.indices {
        let product = reversed[index] * (power < 0 ? 5 : 2) + carry
        (carry, reversed[index]) = (product / 10, product % 10)
      }
      if carry > 0 { reversed.append(carry) }
    }
    point = reversed.count + min(power, 0)
    digits = reversed.drop { $0 == 0 }.reversed()
  }

  /// As `%f`.
  func fixed(places: Int, keepsPoint: Bool) -> String {
    let number = rounded(toDigits: point + places)
    let whole = number.point > 0 ? number.text(0..<number.point) : "0"
    return whole + (places > 0 || keepsPoint ? "." : "")
      + number.text(number.point..<number.point + places)
  }

  /// As `%e`.
  func scientific(places: Int, keepsPoint: Bool) -> String {
    var number = rounded(toDigits: places + 1)
    let exponent = number.point - 1
    number.point = 1
    return number.fixed(places: places, keepsPoint: keepsPoint) + (exponent < 0 ? "e-" : "e+")
      + (abs(exponent) < 10 ? "0" : "") + String(abs(exponent))
  }

  /// As `%g`.
  func general(significant: Int, keepsZeros: Bool) -> String {
    let number = rounded(toDigits: significant)
    let shown = keepsZeros ? significant : max(number.digits.count, 1)
    return (-4..<significant).contains(number.point - 1)
      ? number.fixed(places: max(shown - number.point, 0), keepsPoint: keepsZeros)
      : number.scientific(places: shown - 1, keepsPoint: keepsZeros)
  }

  private func digit(_ index: Int) -> UInt8 { digits.indices.contains(index) ? digits[index] : 0 }

  private func text(_ range: Range<Int>) -> String {
    String(decoding: range.map { digit($0) + 0x30 }, as: UTF8.self)
  }

  /// A tie goes to the even digit.
  private func rounded(toDigits count: Int) -> DecimalDigits {
    guard count < digits.count else { return self }
    var result = self
    result.digits = Array(digits.prefix(max(count, 0)))
    let isTie = digit(count) == 5 && digits.count == count + 1
    if isTie ? digit(count - 1) % 2 == 1 : digit(count) >= 5 {
      while result.digits.last == 9 { result.digits.removeLast() }
      if result.digits.isEmpty { result.point += 1 }
      result.digits.append((result.digits.popLast() ?? 0) + 1)
    }
    while result.digits.last == 0 { result.digits.removeLast() }
    return result
  }
}
