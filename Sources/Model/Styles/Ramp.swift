/// A length at the default text size, and perhaps at each of the next sizes up. Past the last that
/// is given, it grows as its text does.
package struct Ramp: Hashable, Sendable {
  package let first: Double
  /// From `xl` up.
  package let larger: [Double]

  package init(_ first: Double, larger: [Double] = []) {
    self.first = first
    self.larger = larger
  }

  /// `growth` gives the factor by which its text is larger than at the default size.
  package func length(at textSize: TextSize, growth: (TextSize) -> Double) -> Double {
    let factor = growth(textSize)
    guard factor > 1, let last = larger.last else { return first * factor }
    guard textSize.step > larger.count else { return larger[textSize.step - 1] }
    return last * factor / growth(TextSize(step: larger.count))
  }
}

extension Ramp: ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral {
  package init(floatLiteral value: Double) { self.init(value) }
  package init(integerLiteral value: Int) { self.init(Double(value)) }
}
