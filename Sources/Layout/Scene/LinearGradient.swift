/// Colours that are evenly spread from `start` to `end`, and blend in encoded sRGB with straight alpha.
package struct LinearGradient: Equatable, Sendable {
  package let start: Point
  package let end: Point
  /// At least two.
  package let colors: [RGBA]

  /// As in CSS: `degrees` run clockwise from upward, and the end colours just reach two corners.
  init(_ colors: [RGBA], degrees: Double, across frame: Rect) {
    let angle = degrees * .pi / 180
    let direction = Point(x: sin(angle), y: -cos(angle))
    let length = max(0.01, abs(frame.width * direction.x) + abs(frame.height * direction.y))
    start = frame.center - direction * (length / 2)
    end = frame.center + direction * (length / 2)
    // `clear` is black, which must not darken the way to it.
    self.colors = colors.indices.map { index in
      var color = colors[...index].last { $0.alpha > 0 } ?? colors.first { $0.alpha > 0 } ?? .clear
      color.alpha = colors[index].alpha
      return color
    }
  }

  func color(at point: Point) -> RGBA {
    let line = end - start
    let offset = point - start
    let along = (offset.x * line.x + offset.y * line.y) / (line.length * line.length)
    let place = along.clamped(to: 0...1) * Double(colors.count - 1)
    let index = min(Int(saturating: place.rounded(.down)), colors.count - 2)
    return colors[index].blended(to: colors[index + 1], by: place - Double(index))
  }
}
