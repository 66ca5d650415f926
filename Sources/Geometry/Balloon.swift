/// A rounded rectangle with an arrow on one side, as a popover has.
package struct Balloon: Outline {
  package enum Side: Int, Sendable { case top, right, bottom, left }

  /// From the body to the arrow's tip. Measured.
  package static let arrowHeight: Double = 13
  /// The least distance from the arrow's middle to the end of its side.
  package static let arrowMargin: Double = 28
  /// Half the arrow's width, with its flared foot.
  private static let foot = 16.0

  private var body: RoundedRect
  private let side: Side
  /// From the side's left or top end to the arrow's middle.
  private var position: Double
  private var height = arrowHeight

  /// The arrow points as nearly at `target` as the corners allow.
  package init(_ body: RoundedRect, side: Side, pointingAt target: Point) {
    self.body = body
    self.side = side
    let isLevel = side == .top || side == .bottom
    let length = isLevel ? body.rect.width : body.rect.height
    let margin = min(Self.arrowMargin, length / 2)
    position = (isLevel ? target.x - body.rect.x : target.y - body.rect.y)
      .clamped(to: margin...length - margin)
  }

  package var tip: Point {
    switch side {
    case .top: Point(x: body.rect.x + position, y: body.rect.y - height)
    case .right: Point(x: body.rect.maxX + height, y: body.rect.y + position)
    case .bottom: Point(x: body.rect.x + position, y: body.rect.maxY + height)
    case .left: Point(x: body.rect.x - height, y: body.rect.y + position)
    }
  }

  package var rect: Rect { Rect(enclosing: body.rect.corners + [tip]) }
  package var core: Rect { body.core }

  package var path: Path {
    let length = side.rawValue % 2 == 0 ? body.rect.width : body.rect.height
    let middle = side.rawValue < 2 ? position : length - position
    let foot = min(Self.foot, length / 2)
    func point(_ x: Double, _ y: Double) -> Point {
      Point(x: middle + x * foot / Self.foot, y: y * height / Self.arrowHeight)
    }
    let arrow = Path([
      .line(point(-16, 0)),
      .curve(point(-13.7, 0), point(-12.1, 1.2), point(-10.3, 3.1)),
      .line(point(-2, 11.95)),
      .curve(point(-0.7, 13.35), point(0.7, 13.35), point(2, 11.95)),
      .line(point(10.3, 3.1)),
      .curve(point(12.1, 1.2), point(13.7, 0), point(16, 0)),
    ])
    return body.path(
      around: RoundedRect.Bump(
        side: side.rawValue, start: middle - foot, end: middle + foot, path: arrow))
  }

  package func inset(by distance: Double) -> Balloon {
    var shape = self
    shape.body = body.inset(by: distance)
    shape.position -= distance
    // A slope of 45 degrees sinks further than the side does.
    shape.height = max(0, height - 0.3 * distance)
    return shape
  }

  package func moved(to origin: Point) -> Balloon {
    var shape = self
    shape.body.rect = body.rect.offset(by: origin - rect.origin)
    return shape
  }
}
