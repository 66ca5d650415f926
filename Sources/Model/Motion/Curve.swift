/// A timing curve: a cubic Bezier from (0, 0) to (1, 1), with time along x.
public struct Curve: Hashable, Sendable {
  package var x1: Double
  package var y1: Double
  package var x2: Double
  package var y2: Double

  /// Makes a curve from its two control points. Each x lies between 0 and 1.
  public init(_ x1: Double, _ y1: Double, _ x2: Double, _ y2: Double) {
    self.x1 = x1
    self.y1 = y1
    self.x2 = x2
    self.y2 = y2
  }

  /// A constant speed.
  public static let linear: Curve = Curve(0, 0, 1, 1)
  /// A slow start.
  public static let easeIn: Curve = Curve(0.42, 0, 1, 1)
  /// A slow end.
  public static let easeOut: Curve = Curve(0, 0, 0.58, 1)
  /// A slow start and end: UIKit's default.
  public static let easeInOut: Curve = Curve(0.42, 0, 0.58, 1)
  /// Core Animation's default.
  public static let ease: Curve = Curve(0.25, 0.1, 0.25, 1)

  var isValid: Bool {
    (0...1).contains(x1) && (0...1).contains(x2) && abs(y1) <= 100 && abs(y2) <= 100
  }

  /// The progress at a fraction of the time.
  package func progress(at fraction: Double) -> Double {
    if fraction <= 0 || fraction >= 1 || self == .linear { return fraction.clamped(to: 0...1) }
    func bezier(_ a: Double, _ b: Double, _ t: Double) -> Double {
      3 * (1 - t) * t * ((1 - t) * a + t * b) + t * t * t
    }
    return bezier(y1, y2, bisect(0...1) { bezier(x1, x2, $0) < fraction })
  }
}

/// The point in `range` where `isBefore` turns from true to false.
func bisect(_ range: ClosedRange<Double>, isBefore: (Double) -> Bool) -> Double {
  var low = range.lowerBound
  var high = range.upperBound
  for _ in 0..<60 {
    let middle = (low + high) / 2
    if isBefore(middle) { low = middle } else { high = middle }
  }
  return (low + high) / 2
}
