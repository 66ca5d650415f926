/// The circle through which a layer shows, where that layer rests.
package struct Reveal: Hashable, Sendable {
  let center: Point
  /// From 0 up to, but not including, 1.
  let share: Double

  /// `bounds` holds all that the layer paints.
  package func circle(in bounds: Rect) -> Path {
    let radius = share * (bounds.corners.map { ($0 - center).length }.max() ?? 0)
    let square = Rect(
      x: center.x - radius, y: center.y - radius, width: 2 * radius, height: 2 * radius)
    return RoundedRect(square, radius: radius).path
  }
}
