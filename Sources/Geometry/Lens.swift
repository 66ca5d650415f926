/// A slab of glass with a rounded edge, which shows near that edge what lies further in.
package struct Lens: Hashable, Sendable {
  package var shape: RoundedRect
  /// How far in from the edge it bends the view. At the edge it looks three times as far.
  package let depth: Double

  package init(_ shape: RoundedRect, depth: Double) {
    self.shape = shape
    self.depth = depth
  }

  /// Gives the index of each pixel of `area` that shows some other point, and that point.
  /// `placement` maps the lens's coordinates to pixels.
  package func forEachBentPixel(
    in area: PixelRect, placement: Transform, _ body: (_ index: Int, _ source: Point) -> Void
  ) {
    let back = placement.inverse ?? .identity
    // Only a band along the edge is bent.
    let clear = shape.rect.inset(by: depth + shape.radius * 0.3)
    let isUpright = placement.x.y == 0 && placement.y.x == 0
    let unbent = PixelRect(covering: (isUpright ? placement.bounds(of: clear) : .zero).inset(by: 1))
    let columns = area.x..<area.maxX
    for y in area.rows {
      let gap = (unbent.rows.contains(y) ? unbent.x..<unbent.maxX : 0..<0).clamped(to: columns)
      for side in [columns.lowerBound..<gap.lowerBound, gap.upperBound..<columns.upperBound] {
        for x in side {
          let centre = back.apply(to: Point(x: Double(x) + 0.5, y: Double(y) + 0.5))
          guard let source = source(of: centre) else { continue }
          body((y - area.y) * area.width + x - area.x, placement.apply(to: source))
        }
      }
    }
  }

  /// The point that shows at `point`, if that is another. One outside the shape is bent as the edge
  /// is.
  package func source(of point: Point) -> Point? {
    let halfWidth = shape.rect.width / 2
    let halfHeight = shape.rect.height / 2
    let x = point.x - shape.rect.x - halfWidth
    let y = point.y - shape.rect.y - halfHeight
    /// How far inside a shape with such corners the point is, and the way out.
    func edge(radius: Double) -> (distance: Double, x: Double, y: Double) {
      let across = abs(x) - halfWidth + radius
      let down = abs(y) - halfHeight + radius
      guard across > 0, down > 0 else {
        return across > down ? (radius - across, 1, 0) : (radius - down, 0, 1)
      }
      let length = (across * across + down * down).squareRoot()
      return (radius - length, across / length, down / length)
    }
    let slope = 1 - max(0, edge(radius: shape.radius).distance) / depth
    guard slope > 0 else { return nil }
    let shift = 3 * depth * (1 - (1 - slope * slope).squareRoot())
    // The normals turn more slowly than the corner does, or they would cross. Measured.
    let normal = edge(radius: min(2 * shape.radius, halfWidth, halfHeight))
    return Point(
      x: point.x - normal.x * (x < 0 ? -shift : shift),
      y: point.y - normal.y * (y < 0 ? -shift : shift))
  }
}
