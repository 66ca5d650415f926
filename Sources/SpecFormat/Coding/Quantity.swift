/// A kind of number, and the units that people write after it.
package enum Quantity: Sendable {
  case plain, points, seconds, degrees, rate

  /// Each suffix, and how many of it make one of our units.
  private var units: [(suffix: String, perUnit: Double)] {
    switch self {
    case .plain: [("%", 100), ("x", 1)]
    case .points: [("pt", 1), ("pts", 1)]
    case .seconds: [("ms", 1000), ("s", 1), ("sec", 1)]
    case .degrees: [("deg", 1), ("°", 1), ("rad", .pi / 180)]
    case .rate: [("fps", 1)]
    }
  }

  var pattern: String { "^[-+]?[0-9.]+ ?(\(units.map(\.suffix).joined(separator: "|")))?$" }

  package func read(_ text: String, in range: ClosedRange<Double>) throws -> Double {
    let typed = String(text.trimmed.lowercased().map { $0 == "−" ? "-" : $0 })
    let unit = units.first { typed.hasSuffix($0.suffix) } ?? ("", 1)
    let digits = typed.dropLast(unit.suffix.count).trimmed
    // Double also reads "nan", "inf" and hexadecimal, which no spec means.
    guard digits.allSatisfy("0123456789+-.e".contains), let number = Double(digits), number.isFinite
    else {
      throw AlertShotError(
        "'\(text.prefix(40))' is not a number; write one such as 0.5 or 12\(units[0].suffix)")
    }
    let value = number / unit.perUnit
    guard range.contains(value) else {
      throw AlertShotError(
        "\(text.prefix(40)) is out of range; use a number from \(range.lowerBound.text()) to \(range.upperBound.text())"
      )
    }
    return value
  }
}
