/// The shape of a rounded corner.
public enum CornerCurve: String, CaseIterable, Sendable {
  /// A quarter of a circle.
  case circular
  /// Apple's smoother corner, which leaves the straight edge earlier.
  case continuous
}

/// A rectangle with four equal corners.
package struct RoundedRect: Hashable, Sendable {
  package var rect: Rect
  package var radius: Double
  package var curve: CornerCurve

  package init(_ rect: Rect, radius: Double, curve: CornerCurve = .circular) {
    self.rect = rect
    self.radius = max(0, min(radius, rect.width / 2, rect.height / 2))
    self.curve = curve
  }

  /// The concentric shape `distance` inside this one.
  package func inset(by distance: Double) -> RoundedRect {
    RoundedRect(rect.inset(by: distance), radius: radius - distance, curve: curve)
  }

  package var path: Path {
    guard radius > 0 else { return Path(rect) }
    let corner = corner
    let directions = [Point(x: 1, y: 0), Point(x: 0, y: 1), Point(x: -1, y: 0), Point(x: 0, y: -1)]
    var segments: [Path.Segment] = []
    for (index, vertex) in rect.corners.enumerated() {
      let back = directions[(index + 1) % 4] * radius
      let onward = directions[index] * radius
      let points = corner.map { vertex + back * $0.x + onward * $0.y }
      segments.append(index == 0 ? .move(points[0]) : .line(points[0]))
      for first in stride(from: 1, to: points.count, by: 3) {
        segments.append(.curve(points[first], points[first + 1], points[first + 2]))
      }
    }
    return Path(segments + [.close])
  }

  /// A start and three cubics, in radii from the corner. Where a side is too short for the
  /// continuous corner, it turns gradually into the circular one.
  private var corner: [Point] {
    let room = min(rect.width, rect.height) / 2 / max(radius, .leastNormalMagnitude)
    let share = curve == .circular ? 0 : min(1, (room - 1) / (Self.continuous[0].x - 1))
    let half = zip(Self.circular, Self.continuous).map { $0 + ($1 - $0) * max(0, share) }
    return half + half.reversed().map { Point(x: $0.y, y: $0.x) }
  }

  /// The first half of each corner; the second is its mirror image. Reported.
  private static let continuous: [Point] = [
    Point(x: 1.528665, y: 0), Point(x: 1.088493, y: 0), Point(x: 0.868407, y: 0),
    Point(x: 0.631494, y: 0.074911), Point(x: 0.372824, y: 0.169059),
  ]

  /// Three arcs of 30 degrees, whose handles are 4/3 tan(7.5 degrees) long.
  private static let circular: [Point] = [
    Point(x: 1, y: 0), Point(x: 0.824463, y: 0), Point(x: 0.652019, y: 0.046206),
    Point(x: 0.5, y: 0.133975), Point(x: 0.347981, y: 0.221743),
  ]
}

extension Path {
  package init(_ rect: Rect) {
    self.init(through: rect.corners)
    segments.append(.close)
  }

  /// Straight lines from each point to the next.
  package init(through points: [Point]) {
    self.init(points.enumerated().map { $0.offset == 0 ? .move($0.element) : .line($0.element) })
  }
}
