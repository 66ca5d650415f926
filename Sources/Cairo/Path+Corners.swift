extension Path {
  /// The cosine of 20 degrees. At a gentler turn a bevel is within 1% of a stroke's width of an arc.
  private static let sharpTurn = 0.94

  /// The points at which one segment meets the next at a sharp turn.
  var corners: [Point] {
    var found: [Point] = []
    var start = Point.zero
    var pen = Point.zero
    var firstHeading: Point?
    var heading: Point?
    func turn(to next: Point?) {
      guard let heading, let next, heading.x * next.x + heading.y * next.y < Self.sharpTurn else {
        return
      }
      found.append(pen)
    }
    func advance(through points: [Point]) {
      let steps = zip([pen] + points, points).compactMap(Self.direction)
      turn(to: steps.first)
      firstHeading = firstHeading ?? steps.first
      heading = steps.last ?? heading
      pen = points.last ?? pen
    }
    for segment in segments {
      switch segment {
      case .move(let point): (start, pen, firstHeading, heading) = (point, point, nil, nil)
      case .line(let point): advance(through: [point])
      case .curve(let a, let b, let end): advance(through: [a, b, end])
      case .close:
        advance(through: [start])
        turn(to: firstHeading)
      }
    }
    return found
  }

  /// Of length 1, or `nil` if the points differ only by rounding.
  private static func direction(from start: Point, to end: Point) -> Point? {
    let step = end - start
    return step.length > 1e-6 ? step * (1 / step.length) : nil
  }
}
