/// The layers round the card: the screens, the overlay and the finger.
struct ScreenLayout {
  /// What a tinted control turns to behind an alert. Published.
  private static let dimmedTint = RGBA(white: 172.0 / 255)

  static let touch: Layer = {
    let disc = RoundedRect(Rect(x: -22, y: -22, width: 44, height: 44), radius: 22)
    let marks: [Mark] = [
      .fill(disc, RGBA(white: 0.5, alpha: 0.45)),
      .stroke(disc.inset(by: 1).path, RGBA(white: 1, alpha: 0.9), width: 2),
    ]
    return Layer(.touch, marks: marks, frame: disc.rect)
  }()

  let context: LayoutContext
  let overlay: Overlay

  private var screen: Screen { context.screen }

  func presenter() throws -> [Layer] {
    try [false, true].map {
      let cover = try cover(screen.background, isTintDimmed: $0)
      return Layer(.screen(isTintDimmed: $0), marks: [cover], frame: screen.bounds)
    }
  }

  func next() throws -> Layer {
    try Layer(
      .nextScreen, marks: [cover(screen.nextBackground, isTintDimmed: false)], frame: screen.bounds)
  }

  func overlayLayer(coversOneLayer: Bool) -> Layer {
    let whole = Path(screen.bounds)
    let mark: Mark =
      overlay.blur.map { .backdrop(whole, filter($0.material, tint: overlayColor, matte: nil)) }
      ?? .fill(whole, context.rgba(overlay.color))
    var layer = Layer(.overlay(coversOneLayer: coversOneLayer), marks: [mark], frame: screen.bounds)
    layer.opacity = overlay.opacity
    return layer
  }

  /// An opaque surface of `material`, with `tint` laid over it.
  func glass(_ material: Material, tint: RGBA, in shape: RoundedRect, shade: Double)
    -> BackdropFilter
  {
    var glass = filter(material, tint: tint, matte: context.rgba(.systemBackground))
    let lens = material.refraction > 0 ? Lens(shape, depth: material.refraction) : nil
    let haze = material.tone(in: screen.appearance).haze
    if lens != nil || haze > 0 {
      glass.optics = BackdropFilter.Optics(lens: lens, haze: haze, shade: shade)
    }
    return glass
  }

  /// What lies behind a card, judged without pixels: a picture, and whatever lies behind a
  /// material, counts as the system background.
  func color(behind material: Material?) -> RGBA {
    var color = context.rgba(.systemBackground)
    if material == nil, case .color(let background) = screen.background {
      color = context.rgba(background).over(color)
    }
    let dimmed = overlayColor.faded(to: overlay.opacity).over(color)
    return material?.filter(in: screen.appearance, tint: .clear).color(over: dimmed) ?? dimmed
  }

  /// The overlay as one colour, leaving its blur and its opacity aside.
  private var overlayColor: RGBA { context.rgba(overlay.color).over(overlay.blur?.tint ?? .clear) }

  private func filter(_ material: Material, tint: RGBA, matte: RGBA?) -> BackdropFilter {
    BackdropFilter(
      blur: material.blur, color: material.filter(in: screen.appearance, tint: tint), matte: matte)
  }

  private func cover(_ background: Background, isTintDimmed: Bool) throws -> Mark {
    switch background {
    case .color(let color):
      return .fill(Path(screen.bounds), context.rgba(color))
    case .image(let image):
      let tint = isTintDimmed ? screen.tint.map(context.rgba) : nil
      let recoloring = tint.map { Mark.Recoloring.replacing($0, with: Self.dimmedTint) }
      return .picture(.image(context.image(image), recoloring: recoloring), in: screen.bounds)
    case .app:
      let tint = isTintDimmed ? Self.dimmedTint : context.rgba(screen.tint ?? .systemBlue)
      let isGlass = context.design.system == .glass
      let setting = SampleSetting(
        context, tint: tint, language: isGlass ? context.resolved.language : "en")
      let drawing =
        isGlass ? try GlassApp(setting: setting).drawing() : SampleApp(setting: setting).drawing
      return .picture(.drawing(drawing), in: screen.bounds)
    }
  }
}
