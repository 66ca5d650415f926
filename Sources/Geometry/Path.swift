/// An outline of straight lines and cubic curves, filled by the non-zero rule.
package struct Path: Hashable, Sendable {
  package enum Segment: Hashable, Sendable {
    case move(Point)
    case line(Point)
    /// Two control points, then the end.
    case curve(Point, Point, Point)
    case close
  }

  package var segments: [Segment]

  package init(_ segments: [Segment] = []) {
    self.segments = segments
  }

  /// A box that holds every point, control points included.
  package var bounds: Rect {
    var points: [Point] = []
    _ = mapped {
      points.append($0)
      return $0
    }
    return Rect(enclosing: points)
  }

  /// The same outline with every point passed through `transform`.
  package func mapped(_ transform: (Point) -> Point) -> Path {
    Path(
      segments.map { segment in
        switch segment {
        case .move(let point): .move(transform(point))
        case .line(let point): .line(transform(point))
        case .curve(let a, let b, let end): .curve(transform(a), transform(b), transform(end))
        case .close: .close
        }
      })
  }
}
