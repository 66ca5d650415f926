/// A projective map of the plane: the rows give x, y and the divisor w from (x, y, 1).
package struct Transform: Hashable, Sendable {
  package var x: SIMD3<Double>
  package var y: SIMD3<Double>
  package var w: SIMD3<Double>

  package init(x: SIMD3<Double>, y: SIMD3<Double>, w: SIMD3<Double> = [0, 0, 1]) {
    self.x = x
    self.y = y
    self.w = w
  }

  package init(translation: Point) {
    self.init(x: [1, 0, translation.x], y: [0, 1, translation.y])
  }

  package init(scaleX: Double, y scaleY: Double) {
    self.init(x: [scaleX, 0, 0], y: [0, scaleY, 0])
  }

  package init(scale: Double) {
    self.init(scaleX: scale, y: scale)
  }

  package static let identity: Transform = Transform(scale: 1)

  package var isAffine: Bool { w.x == 0 && w.y == 0 }

  /// The offset, if this map only moves things.
  package var translation: Point? {
    let offset = Point(x: x.z, y: y.z)
    return self == Transform(translation: offset) ? offset : nil
  }

  /// This map, followed by `next`.
  package func then(_ next: Transform) -> Transform {
    func row(_ weights: SIMD3<Double>) -> SIMD3<Double> {
      let fromX = x * weights.x
      let fromY = y * weights.y
      return fromX + fromY + w * weights.z
    }
    return Transform(x: row(next.x), y: row(next.y), w: row(next.w))
  }

  /// The same map, for coordinates that are `factor` times as large.
  package func inUnits(scaledBy factor: Double) -> Transform {
    Transform(
      x: [x.x, x.y, x.z * factor], y: [y.x, y.y, y.z * factor],
      w: [w.x / factor, w.y / factor, w.z])
  }

  /// Zero or less for a point that perspective puts behind the eye.
  package func divisor(at point: Point) -> Double { (w * SIMD3(point.x, point.y, 1)).sum() }

  package func apply(to point: Point) -> Point {
    let vector = SIMD3(point.x, point.y, 1)
    let divisor = divisor(at: point)
    return Point(x: (x * vector).sum() / divisor, y: (y * vector).sum() / divisor)
  }

  package func corners(of rect: Rect) -> [Point] { rect.corners.map(apply) }

  package func bounds(of rect: Rect) -> Rect { Rect(enclosing: corners(of: rect)) }

  /// `nil` if this map flattens the plane to a line or a point.
  package var inverse: Transform? {
    func cross(_ a: SIMD3<Double>, _ b: SIMD3<Double>) -> SIMD3<Double> {
      SIMD3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x)
    }
    let determinant = (x * cross(y, w)).sum()
    guard determinant.isFinite, abs(determinant) > 1e-9 else { return nil }
    let a = cross(y, w) / determinant
    let b = cross(w, x) / determinant
    let c = cross(x, y) / determinant
    return Transform(x: [a.x, b.x, c.x], y: [a.y, b.y, c.y], w: [a.z, b.z, c.z])
  }
}
