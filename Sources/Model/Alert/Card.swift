/// The card's size, place and look, in points. Whatever is `nil` comes from the style.
public struct Card: Hashable, Sendable {
  /// Where the card rests, unless `x` and `y` say.
  public enum Placement: String, CaseIterable, Sendable {
    /// In the middle.
    case center
    /// At the top of the safe area.
    case top
    /// At the bottom of the safe area.
    case bottom
  }

  /// A line just inside the edge of a card or a button.
  public struct Border: Hashable, Sendable {
    /// The line's colour.
    public var color: Color
    /// The line's thickness.
    public var width: Double
    /// If set, the line fades from `color` at the card's edge to this on the inside.
    public var inner: Color?

    /// Makes a border.
    public init(color: Color = .label, width: Double = 1, inner: Color? = nil) {
      self.color = color
      self.inner = inner
      self.width = width
    }
  }

  /// A soft shadow outside the card.
  public struct Shadow: Hashable, Sendable {
    /// The shadow's colour.
    public var color: Color
    /// Multiplies the colour's alpha.
    public var opacity: Double
    /// The blur's standard deviation, like a layer's `shadowRadius`.
    public var radius: Double
    /// How far the shadow is moved.
    public var offset: Point

    /// Makes a shadow.
    public init(
      color: Color = .black, opacity: Double = 0.3, radius: Double = 10, offset: Point = .zero
    ) {
      self.color = color
      self.opacity = opacity
      self.radius = radius
      self.offset = offset
    }
  }

  /// The width.
  public var width: Double?
  /// The height. By default it fits what the card holds.
  public var height: Double?
  /// The left edge, on the screen.
  public var x: Double?
  /// The top edge, on the screen.
  public var y: Double?
  /// Where the card rests.
  public var placement: Placement?
  /// The colour. A style's blurred material shows through a translucent one.
  public var fill: Color?
  /// The corners' radius.
  public var cornerRadius: Double?
  /// The corners' shape.
  public var cornerCurve: CornerCurve?
  /// A line inside the edge.
  public var border: Border?
  /// A shadow outside the edge.
  public var shadow: Shadow?
  /// An edge of the screen to meet, in place of `placement`, `x` and `y`.
  package var dock: Transition.Dock?

  /// Makes a card.
  public init(
    width: Double? = nil, height: Double? = nil, x: Double? = nil, y: Double? = nil,
    placement: Placement? = nil, fill: Color? = nil, cornerRadius: Double? = nil,
    cornerCurve: CornerCurve? = nil, border: Border? = nil, shadow: Shadow? = nil
  ) {
    self.width = width
    self.height = height
    self.x = x
    self.y = y
    self.placement = placement
    self.fill = fill
    self.cornerRadius = cornerRadius
    self.cornerCurve = cornerCurve
    self.border = border
    self.shadow = shadow
  }

  /// What a transition asks of the card. One that meets the screen's edges is square.
  package init(askedBy transition: Transition) {
    self.init(cornerRadius: transition.dock == nil ? nil : 0)
    dock = transition.dock
  }

  package func merging(_ other: Card) -> Card {
    var card = Card(
      width: other.width ?? width, height: other.height ?? height, x: other.x ?? x, y: other.y ?? y,
      placement: other.placement ?? placement, fill: other.fill ?? fill,
      cornerRadius: other.cornerRadius ?? cornerRadius,
      cornerCurve: other.cornerCurve ?? cornerCurve, border: other.border ?? border,
      shadow: other.shadow ?? shadow)
    card.dock = other.dock ?? dock
    return card
  }
}
