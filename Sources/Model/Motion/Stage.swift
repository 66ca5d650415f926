/// What a transition needs to know of the layout, in screen points.
package struct Stage: Hashable, Sendable {
  package var screen: Rect
  /// Everything that moves as the card, at rest.
  package var card: Rect
  package var isRightToLeft: Bool
  package var hasSpinner: Bool = false

  package init(screen: Rect, card: Rect, isRightToLeft: Bool) {
    self.screen = screen
    self.card = card
    self.isRightToLeft = isRightToLeft
  }

  /// The movement that takes `frame` just outside an edge. `outline` is the frame as it is drawn.
  func offset(taking frame: Rect, outline: Rect, beyond edge: Effect.Edge, gap: Double?) -> Point {
    let reach = gap.map { frame.inset(by: -$0).union(outline) } ?? frame
    switch (edge, isRightToLeft) {
    case (.top, _): return Point(x: 0, y: screen.y - reach.maxY)
    case (.bottom, _): return Point(x: 0, y: screen.maxY - reach.y)
    case (.leading, false), (.trailing, true): return Point(x: screen.x - reach.maxX, y: 0)
    case (.leading, true), (.trailing, false): return Point(x: screen.maxX - reach.x, y: 0)
    }
  }
}
