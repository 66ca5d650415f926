extension Int {
  /// Rounds to the nearest whole number within a billion of zero. NaN gives 0; nothing traps.
  package init(saturating value: Double) {
    self = value.isNaN ? 0 : Int(value.rounded().clamped(to: -1e9...1e9))
  }
}

extension Comparable {
  @inlinable package func clamped(to range: ClosedRange<Self>) -> Self {
    min(max(self, range.lowerBound), range.upperBound)
  }
}

extension Double {
  /// Exactly `self` at fraction 0 and exactly `other` at 1.
  package func blended(to other: Double, by fraction: Double) -> Double {
    self == other ? self : self * (1 - fraction) + other * fraction
  }

  /// The shortest decimal form with at most `places` decimals, and no ".0".
  package func text(places: Int = 2) -> String {
    let unit = (0..<places).reduce(1.0) { value, _ in value * 10 }
    let rounded = (self * unit).rounded() / unit
    return (rounded.isFinite ? rounded : self).exactText
  }

  /// The shortest decimal form that reads back as the same number, with no ".0".
  package var exactText: String {
    self == rounded() && abs(self) < 1e15 ? String(Int64(self)) : description
  }
}
