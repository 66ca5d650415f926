import AlertShotGeometry

/// The letter spacing that brings Inter to the widths of San Francisco.
enum Tracking {
  /// Ems for the regular weight. Measured from 13 to 20 pt. Beyond that they are ours: they follow
  /// San Francisco's own tracking, and its change to narrower display shapes by 28 pt.
  private static let curve: [(size: Double, ems: Double)] = [
    (11, 0.005), (13, -0.007), (17, -0.029), (20, -0.0395), (28, -0.042), (53, -0.047),
  ]
  /// Ems to add for each 100 of weight above regular (measured at semibold).
  private static let perWeightStep = 0.0045

  /// Points to add to the advance of each character.
  static func inter(size: Double, weight: Int) -> Double {
    size * (regular(size: size) + perWeightStep * Double(BuiltInFamily.step(for: weight)))
  }

  private static func regular(size: Double) -> Double {
    var ems = curve[0].ems
    for (low, high) in zip(curve, curve.dropFirst()) where size > low.size {
      ems = low.ems.blended(to: high.ems, by: min((size - low.size) / (high.size - low.size), 1))
    }
    return ems
  }
}
