/// The line from a callout's tag to its element: straight or with one bend, and never slanted.
struct Leader {
  /// All in points, and ours.
  private static let width = 2.5
  private static let head = Size(width: 12, height: 11)
  private static let bendRadius = 8.0

  /// From the tag to the tip.
  let points: [Point]
  let hasHead: Bool

  /// Rectangles that hold all its ink, and nothing past its tip.
  var boxes: [Rect] {
    var boxes = zip(points, points.dropFirst()).map { Self.box(from: $0, to: $1, reach: 4) }
    if points.count > 2 { boxes.append(Rect(enclosing: [points[1]]).inset(by: -Self.width)) }
    if hasHead { boxes.append(Self.box(from: neck, to: tip, reach: Self.head.width / 2)) }
    return boxes
  }

  func marks(_ color: RGBA) -> [Mark] {
    // The stroke's round cap must not pass the tip.
    let end = hasHead ? neck : tip - heading * (Self.width / 2)
    var path = Path([.move(points[0])])
    if points.count > 2 {
      let corner = points[1]
      let before = corner - Self.direction(from: points[0], to: corner) * Self.bendRadius
      path.segments += [.line(before), .curve(corner, corner, corner + heading * Self.bendRadius)]
    }
    path.segments.append(.line(end))
    let wing = Point(x: heading.y, y: -heading.x) * (Self.head.width / 2)
    let head = Path(through: [neck + wing, tip, neck - wing])
    return [.stroke(path, color, width: Self.width)] + (hasHead ? [.fill(head, color)] : [])
  }

  private var tip: Point { points[points.count - 1] }
  private var heading: Point { Self.direction(from: points[points.count - 2], to: tip) }
  private var neck: Point { tip - heading * Self.head.height }

  private static func direction(from start: Point, to end: Point) -> Point {
    (end - start) * (1 / (end - start).length)
  }

  private static func box(from start: Point, to end: Point, reach: Double) -> Rect {
    let along = direction(from: start, to: end)
    let wing = Point(x: along.y, y: -along.x) * reach
    return Rect(enclosing: [start + wing, end - wing])
  }
}
