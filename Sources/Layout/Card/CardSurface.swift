/// What a card's body lies on: any outline, with its fill or glass, its border and its shadow.
struct CardSurface {
  var glass: BackdropFilter?
  var border: Rim?
  var shadow: Shadow?
  /// Drawn in place of the fill, which is then its mean.
  var gradient: LinearGradient?
  private let outline: any Outline
  private var fill: RGBA
  private let behind: RGBA

  /// `behind` is what shows through the fill, as one colour.
  init(_ outline: some Outline, fill: RGBA, behind: RGBA) {
    self.outline = outline
    self.fill = fill
    self.behind = behind
  }

  /// The surface as one colour.
  var color: RGBA { fill.over(behind) }

  /// Takes on for good the colour that it has over what is behind it. With no border or shadow it
  /// gains a hairline, so that a white card is not lost on a white page.
  mutating func makeSolid() {
    fill = color
    glass = nil
    guard border == nil, shadow == nil else { return }
    border = Rim(outer: RGBA(white: 0.5, alpha: 0.35), inner: nil, width: 0.5, pixel: 0.5)
  }

  /// The layer of some surfaces and of `marks`, which are those that they hold.
  static func layer(of surfaces: [CardSurface], marks: [Mark]) -> Layer {
    let frame = surfaces.reduce(Rect.zero) { $0.union($1.outline.rect) }
    let bounds = surfaces.compactMap(\.shadow).reduce(frame) { $0.union($1.bounds(under: frame)) }
    let glass = surfaces.compactMap { surface in
      surface.glass.map { Mark.backdrop(surface.outline.path, $0) }
    }
    return Layer(
      .card,
      marks: [
        .plate(surfaces.compactMap(\.shadowMark), bounds: bounds),
        .plate(glass + marks, bounds: frame),
      ], frame: frame, bounds: bounds)
  }

  func holding(_ body: Block, at origin: Point) -> Block {
    var block = Block()
    block.place(body, at: origin)
    if body.reachesCorners { block.marks = [.group(block.marks, clip: outline.path)] }
    if let gradient {
      block.underlay(outline, gradient)
    } else if glass == nil {
      block.underlay(outline, fill)
    } else {
      // Glass carries the fill as its tint.
      block.setBacking(fill)
    }
    block.marks += border?.marks(inside: outline) ?? []
    block.setBacking(behind)
    return block
  }

  private var shadowMark: Mark? {
    guard let shadow else { return nil }
    // The shadow must not show through a translucent card. Under a solid one, leaving out most of
    // the middle only saves work.
    let hole = fill.alpha < 1 && glass == nil ? outline.path : Path(outline.core)
    let around = outline.rect.union(shadow.bounds(under: outline.rect))
    return .group([shadow.mark(under: outline)], clip: Path(Path(around).segments + hole.segments))
  }
}
