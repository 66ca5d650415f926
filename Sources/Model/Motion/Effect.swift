/// A change to a layer from its resting state. Within one effect the order is: depth, turns about
/// x and y, scale, rotation, movement. In a list, the first effect acts first.
public struct Effect: Hashable, Sendable {
  /// An edge of the screen. Leading and trailing follow the locale.
  public enum Edge: String, CaseIterable, Sendable {
    /// The top edge.
    case top
    /// The bottom edge.
    case bottom
    /// The edge where lines of text start.
    case leading
    /// The edge where lines of text end.
    case trailing
  }

  /// A movement in points.
  public var translate: Point?
  /// A movement in widths and heights of the card. Its x runs in the reading direction.
  public var shift: Point?
  /// Moves the layer to just outside an edge of the screen.
  public var beyond: Edge?
  /// With `beyond`: the least distance outside, in points. The layer goes further if a corner
  /// would show. Without a gap, the layer's own edge lies on the screen's.
  public var gap: Double?
  /// Factors for the width and the height.
  public var scale: Point?
  /// Degrees, clockwise.
  public var rotate: Double?
  /// Degrees about the horizontal axis; the top moves away.
  public var rotateX: Double?
  /// Degrees about the vertical axis; the right side moves away.
  public var rotateY: Double?
  /// Points toward the eye.
  public var depth: Double?
  /// The eye's distance from the screen, in points. Without it there is no perspective.
  public var perspective: Double?
  /// The pivot for the whole list, in the layer's unit square. The default is the centre.
  public var anchor: Point?
  /// From 0 to 1.
  public var opacity: Double?
  /// The layer shows only inside a circle about `anchor`. This is its share, from 0 to 1, of the
  /// radius that would show the whole layer and its shadow.
  public var reveal: Double?

  /// Makes an effect. Whatever is left out stays at rest.
  public init(
    translate: Point? = nil, shift: Point? = nil, beyond: Edge? = nil, gap: Double? = nil,
    scale: Double? = nil, rotate: Double? = nil, rotateX: Double? = nil, rotateY: Double? = nil,
    depth: Double? = nil, perspective: Double? = nil, anchor: Point? = nil, opacity: Double? = nil,
    reveal: Double? = nil
  ) {
    self.translate = translate
    self.shift = shift
    self.beyond = beyond
    self.gap = gap
    self.scale = scale.map { Point(x: $0, y: $0) }
    self.rotate = rotate
    self.rotateX = rotateX
    self.rotateY = rotateY
    self.depth = depth
    self.perspective = perspective
    self.anchor = anchor
    self.opacity = opacity
    self.reveal = reveal
  }

  /// A movement in points.
  public static func translate(x: Double = 0, y: Double = 0) -> Effect {
    Effect(translate: Point(x: x, y: y))
  }

  /// A change of size.
  public static func scale(_ factor: Double) -> Effect { Effect(scale: factor) }

  /// A clockwise turn, about a point of the layer's unit square.
  public static func rotate(_ degrees: Double, anchor: Point? = nil) -> Effect {
    Effect(rotate: degrees, anchor: anchor)
  }

  /// An opacity from 0 to 1.
  public static func opacity(_ opacity: Double) -> Effect { Effect(opacity: opacity) }

  /// A share from 0 to 1 of the circle that shows the layer, about a point of its unit square.
  public static func reveal(_ share: Double, anchor: Point? = nil) -> Effect {
    Effect(anchor: anchor, reveal: share)
  }

  package func validate() throws {
    let pairs = [translate, shift, scale, anchor].flatMap { [$0?.x, $0?.y] }
    let numbers = pairs + [gap, rotate, rotateX, rotateY, depth, perspective, opacity, reveal]
    guard numbers.allSatisfy({ abs($0 ?? 0) <= 1e6 }) else {
      throw AlertShotError("a transition's values must be numbers within a million of zero")
    }
    guard perspective ?? 1 >= 1 else {
      throw AlertShotError("perspective is the eye's distance and must be at least 1; try 900")
    }
  }
}
