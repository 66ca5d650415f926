import AlertShotRaster

/// Turns samples of one scene into pixels. Everything that can fail happens in `init`.
package struct Renderer: Sendable {
  package let scene: Scene
  /// Pixels to a point.
  let scale: Double
  /// The part of the screen that is output, in pixels.
  let window: PixelRect
  let painter: Painter
  let shadowPainter: Painter
  let bezel: Bezel?
  let canvas: PixelRect
  /// The presenting screen as it is, and with its tint dimmed: each only if a sample shows it.
  private var backdrops: [Bool: Backdrop] = [:]
  private let next: Backdrop?

  /// `samples` are all that will be drawn: a crop is wide enough for each of them.
  package init(_ scene: Scene, options: RenderOptions, samples: [Sample]) throws {
    self.scene = scene
    (scale, canvas, window) = try Self.geometry(of: scene, options: options, samples: samples)
    bezel = options.showsDevice ? Bezel(screen: scene.screen, scale: scale) : nil
    if bezel != nil { try Memory.check(width: canvas.width, height: canvas.height, copies: 3) }
    painter = try Painter(scene.marks, scale: scale)
    shadowPainter = try Painter(scene.shadows, scale: scale)
    let size = canvas
    func backdrop(_ background: Background, isTintDimmed: Bool) throws -> Backdrop {
      try Backdrop.of(
        background, on: scene.screen, isRightToLeft: scene.stage.isRightToLeft,
        isTintDimmed: isTintDimmed, size: size)
    }
    next =
      try samples.contains { $0.next != nil }
      ? backdrop(scene.screen.nextBackground, isTintDimmed: false) : nil
    for isDimmed in [false, true] where samples.contains(where: { $0.isTintDimmed == isDimmed }) {
      backdrops[isDimmed] = try backdrop(scene.screen.background, isTintDimmed: isDimmed)
    }
  }

  /// The scale, the screen and the output window. Throws where an image would be past the limits.
  package static func geometry(of scene: Scene, options: RenderOptions, samples: [Sample]) throws
    -> (scale: Double, canvas: PixelRect, window: PixelRect)
  {
    try options.validate()
    let scale = options.scale ?? scene.screen.device.scale
    let canvas = scene.screen.pixels(scale: scale)
    let output = options.showsDevice ? Bezel(screen: scene.screen, scale: scale).canvas : canvas
    for size in [canvas, output] { try Limits.checkImage(width: size.width, height: size.height) }
    guard options.crop == .card else { return (scale, canvas, canvas) }
    let shown = samples.filter { $0.card.opacity > 0 }
      .map { $0.card.transform.bounds(of: scene.paintedBounds) }
      .filter { !PixelRect(covering: $0.scaled(by: scale)).intersection(canvas).isEmpty }
    let swept = shown.reduce(shown.isEmpty ? scene.paintedBounds : .zero) { $0.union($1) }
    let window = PixelRect(covering: swept.inset(by: -options.padding).scaled(by: scale))
      .intersection(canvas)
    guard !window.isEmpty else {
      throw AlertShotError("the card lies off the screen, so a crop to it is empty; move the card")
    }
    return (scale, canvas, window)
  }

  /// The finished frame.
  package func image(_ sample: Sample) -> Composite {
    let layers = layers(sample)
    let card = card(sample, layers: layers)
    var composite = finished(layers.composite(card: card), sample: sample)
    // Only a screen at a standstill is likely to come again.
    if sample.overlayOpacity == 0 || sample.overlayOpacity == 1, sample.touch == nil {
      composite.sharedKey = layers.key
      composite.uniqueRows = card.map { [$0.rows] } ?? []
    }
    return bezel?.framing(composite.raster) ?? composite
  }

  /// The screen with no alert, if frames can be drawn as layers over it.
  package var base: Composite? {
    guard let backdrop = backdrops[false] ?? backdrops[true], backdrop.raster.channels == 3,
      bezel == nil
    else { return nil }
    return finished(Composite(ground: backdrop.raster), sample: .bare)
  }

  /// The overlay and the card, which make the frame when they are laid over `base`.
  package func layer(_ sample: Sample) -> Composite? {
    let layers = layers(sample)
    guard layers.isAtRest, !layers.cardIsUnder, scene.overlay.blur == nil, base != nil,
      layers.backdrop === (backdrops[false] ?? backdrops[true])
    else { return nil }
    return finished(layers.layer(card: card(sample, layers: layers, channels: 4)), sample: sample)
  }

  func layers(_ sample: Sample) -> ScreenLayers {
    let backdrop =
      backdrops[sample.isTintDimmed] ?? backdrops[!sample.isTintDimmed] ?? Backdrop.empty(canvas)
    return ScreenLayers(
      backdrop: backdrop, next: next, sample: sample, overlay: scene.overlay,
      appearance: scene.screen.appearance,
      scale: scale, cardIsUnder: scene.transition.cardIsUnder)
  }

  /// The pixels of the screen that `bounds`, in points, touches under `transform`.
  func area(of bounds: Rect, transform: Transform) -> PixelRect {
    PixelRect(covering: transform.bounds(of: bounds).scaled(by: scale)).intersection(canvas)
  }

  private func finished(_ composite: Composite, sample: Sample) -> Composite {
    var composite = composite
    if let marker = sample.touch.flatMap(marker) { composite.steps.append(marker) }
    composite.window = window
    return composite
  }
}

extension Screen {
  /// The pixels that the screen covers wholly. A part of one would show as a seam along the edge.
  func pixels(scale: Double) -> PixelRect {
    func count(_ length: Double) -> Int { Int(saturating: (length * scale + 1e-6).rounded(.down)) }
    return PixelRect(x: 0, y: 0, width: count(bounds.width), height: count(bounds.height))
  }
}
