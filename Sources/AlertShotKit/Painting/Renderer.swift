import AlertShotCairo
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
  private let canvas: PixelRect
  /// The presenting screen as it is, and with its tint dimmed: each only if a sample shows it.
  private var backdrops: [Bool: Backdrop] = [:]
  private let next: Backdrop?

  /// `samples` are all that will be drawn: a crop is wide enough for each of them.
  package init(_ scene: Scene, options: RenderOptions, samples: [Sample]) throws {
    self.scene = scene
    (scale, canvas, window) = try Self.geometry(of: scene, options: options, samples: samples)
    bezel = options.showsDevice ? Bezel(screen: scene.screen, scale: scale) : nil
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

  /// The card, for a composite with `channels` channels: by default the screen's. It is drawn anew
  /// as vectors, and fades as a group.
  func card(_ sample: Sample, layers: ScreenLayers, channels: Int? = nil) -> Step? {
    let (pose, opacity) = (sample.card.transform, sample.card.opacity)
    guard opacity > 0, pose.inverse != nil else { return nil }
    // Cairo has no perspective, so a card in perspective is drawn flat and then warped.
    let drawn = pose.isAffine ? pose : .identity
    let area = area(of: scene.paintedBounds, transform: drawn)
    // Cairo's fixed-point coordinates end at about eight million.
    let reach =
      drawn.bounds(of: scene.paintedBounds).scaled(by: scale).corners.map(\.length).max() ?? 0
    guard !area.isEmpty, reach < 4e6 else { return nil }
    let channels = pose.isAffine ? channels ?? layers.backdrop.raster.channels : 4
    let steps = cardSteps(drawn, within: area, layers: layers, channels: channels)
    if pose.isAffine { return .group(steps, area: area, opacity: opacity) }
    var flat = Composite(ground: Raster(.clear, width: canvas.width, height: canvas.height))
    (flat.steps, flat.window) = (steps, area)
    let placement = Transform(translation: area.rect.origin).then(pose.inUnits(scaledBy: scale))
    return Warp(flat.raster, transform: placement, opacity: opacity).map { .picture($0) }
  }

  private func cardSteps(
    _ pose: Transform, within whole: PixelRect, layers: ScreenLayers, channels: Int
  ) -> [Step] {
    let toPixels = pose.then(Transform(scale: scale))
    let shadow =
      scene.shadows.isEmpty
      ? nil : Step.picture(shadowPainter.raster(of: whole, transform: toPixels), at: whole)
    let area = area(of: scene.stage.card, transform: pose).intersection(whole)
    guard !area.isEmpty else { return shadow.map { [$0] } ?? [] }
    let frost = scene.material.map { glass in
      let stencil = Surface.stencil(area: area) { canvas in
        canvas.concatenate(toPixels)
        canvas.add(glass.outline)
        canvas.fill(.black)
      }
      return Step.frost(layers.frost(glass, channels: channels), stencil)
    }
    return [shadow, frost, .picture(painter.raster(of: area, transform: toPixels), at: area)]
      .compactMap { $0 }
  }

  private func marker(at point: Point) -> Step? {
    let disc = RoundedRect(
      Rect(x: point.x - 22, y: point.y - 22, width: 44, height: 44), radius: 22)
    let area = area(of: disc.rect, transform: .identity)
    let marks: [Mark] = [
      .fill(disc, RGBA(white: 0.5, alpha: 0.45)),
      .stroke(disc.inset(by: 1).path, RGBA(white: 1, alpha: 0.9), width: 2),
    ]
    guard !area.isEmpty, let painter = try? Painter(marks, scale: scale) else { return nil }
    return .picture(painter.raster(of: area, transform: Transform(scale: scale)), at: area)
  }
}

extension Screen {
  /// The pixels that the screen covers wholly. A part of one would show as a seam along the edge.
  func pixels(scale: Double) -> PixelRect {
    func count(_ length: Double) -> Int { Int(saturating: (length * scale + 1e-6).rounded(.down)) }
    return PixelRect(x: 0, y: 0, width: count(bounds.width), height: count(bounds.height))
  }
}
