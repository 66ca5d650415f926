/// A symbol or a picture above the title. Lengths are points. Whatever is `nil` comes from the style.
public struct Icon: Hashable, Sendable {
  /// A built-in symbol, by its SF Symbols name.
  public var symbol: String?
  /// A picture, in place of a symbol.
  public var image: Image?
  /// The side of its square. At 0 there is no icon.
  public var size: Double?
  /// The colour of the symbol, or one that fills the picture's shape.
  public var color: Color?
  /// The colour of a disc behind it.
  public var fill: Color?
  /// The corner radius of the fill or the picture. A fill with none is round.
  public var cornerRadius: Double?
  /// How far it stands over the top edge of the card, or the bottom edge of a banner: up to 1 a
  /// share of its size, and above that points.
  public var overhang: Double?

  /// Makes an icon.
  public init(
    symbol: String? = nil, image: Image? = nil, size: Double? = nil, color: Color? = nil,
    fill: Color? = nil, cornerRadius: Double? = nil, overhang: Double? = nil
  ) {
    self.symbol = symbol
    self.image = image
    self.size = size
    self.color = color
    self.fill = fill
    self.cornerRadius = cornerRadius
    self.overhang = overhang
  }

  package var hasPicture: Bool { symbol != nil || image != nil }

  /// A colour is chosen for what it is on and what it tints, so it is not kept past either.
  package func merging(_ other: Icon) -> Icon {
    let picture = other.hasPicture ? other : self
    let keepsColor = other.fill == nil && other.image == nil
    return Icon(
      symbol: picture.symbol, image: picture.image, size: other.size ?? size,
      color: other.color ?? (keepsColor ? color : nil), fill: other.fill ?? fill,
      cornerRadius: other.cornerRadius ?? cornerRadius, overhang: other.overhang ?? overhang)
  }
}
