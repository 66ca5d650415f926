/// A number. A literal has no type yet, and is worked out both as an integer and as a real: `1 / 2`
/// is 0 or 0.5, as its place decides.
struct Number: Hashable, Sendable {
  private(set) var type: String?
  /// `nil` for a real.
  private(set) var integer: Int?
  private(set) var real: Double

  init(_ integer: Int, type: String? = "Int") {
    self.type = type
    self.integer = integer
    real = Double(integer)
  }

  init(real: Double, type: String? = "Double") {
    self.type = type
    self.real = type == "Float" ? Double(Float(real)) : real
  }

  init?(literal: String) {
    var digits = literal.filter { $0 != "_" }
    let radix = ["0x": 16, "0o": 8, "0b": 2][String(digits.prefix(2))]
    // C marks a number's type with letters.
    while radix == nil, digits.last?.isLetter == true { digits.removeLast() }
    if let integer = Int(digits.dropFirst(radix == nil ? 0 : 2), radix: radix ?? 10) {
      self.init(integer, type: nil)
    } else if let real = Double(digits) {
      self.init(real: real, type: nil)
    } else {
      return nil
    }
  }

  /// With the type that a literal gets where nothing asks for another.
  var settled: Number {
    type != nil ? self : integer.map { Number($0) } ?? Number(real: real)
  }

  /// As Swift prints it.
  var description: String {
    integer.map(String.init) ?? (type == "Float" ? Float(real).description : real.description)
  }

  /// As a number of another type. `nil` where Swift would trap.
  func converted(to type: String) -> Number? {
    guard AppleTypes.isInteger(type) else { return Number(real: real, type: type) }
    return (integer ?? Int(exactly: real.rounded(.towardZero))).map { Number($0, type: type) }
  }

  /// `nil` where Swift would trap, and for an operator that numbers do not have.
  func applying(_ sign: String, _ other: Number) -> Number? {
    let type = type ?? other.type
    let real: Double? =
      switch sign {
      case "+": real + other.real
      case "-": real - other.real
      case "*": real * other.real
      case "/": real / other.real
      default: nil
      }
    guard let first = integer, let second = other.integer else {
      return real.map { Number(real: $0, type: type) }
    }
    guard let whole = Self.applying(sign, first, second) else { return nil }
    var result = Number(whole, type: type)
    if type == nil, let real { result.real = real }
    return result
  }

  func isLess(than other: Number) -> Bool {
    if let integer, let other = other.integer { integer < other } else { real < other.real }
  }

  private static func applying(_ sign: String, _ first: Int, _ second: Int) -> Int? {
    let result: (partialValue: Int, overflow: Bool) =
      switch sign {
      case "+": first.addingReportingOverflow(second)
      case "-": first.subtractingReportingOverflow(second)
      case "*": first.multipliedReportingOverflow(by: second)
      case "/": first.dividedReportingOverflow(by: second)
      case "%": first.remainderReportingOverflow(dividingBy: second)
      case "&+": (first &+ second, false)
      case "&-": (first &- second, false)
      case "&*": (first &* second, false)
      case "&": (first & second, false)
      case "|": (first | second, false)
      case "^": (first ^ second, false)
      case "<<": (first << second, false)
      case ">>": (first >> second, false)
      default: (0, true)
      }
    return result.overflow ? nil : result.partialValue
  }
}
