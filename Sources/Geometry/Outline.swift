/// A closed shape that a card can have: it is filled, clipped to, bordered and cast as a shadow.
package protocol Outline: Sendable {
  var path: Path { get }
  /// The box round it.
  var rect: Rect { get }
  /// A rectangle that lies wholly inside, by at least a point. It may be empty.
  var core: Rect { get }

  /// The shape that runs `distance` inside this one.
  func inset(by distance: Double) -> Self
  /// The same shape, with the top-left corner of its box at `origin`.
  func moved(to origin: Point) -> Self
}

extension RoundedRect: Outline {
  package var core: Rect { rect.inset(by: radius / 2 + 1) }

  package func moved(to origin: Point) -> RoundedRect {
    var shape = self
    shape.rect.x = origin.x
    shape.rect.y = origin.y
    return shape
  }
}
