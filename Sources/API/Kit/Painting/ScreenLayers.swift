import AlertShotRaster

/// The screen behind the card in one frame: the presenter where the pose puts it, any next screen,
/// and the overlay.
struct ScreenLayers {
  private struct FrostKey: Hashable {
    let layers: [Int]
    let material: Material
    let tint: RGBA
    let appearance: Appearance
    let isCard: Bool
  }

  private static let frosts = Cache<FrostKey, SmoothImage>(budget: 2 << 20, cost: \.byteCount)

  let backdrop: Backdrop
  let next: Backdrop?
  let sample: Sample
  let overlay: Overlay
  let appearance: Appearance
  /// Pixels to a point.
  let scale: Double
  /// Whether the card lies under the presenter, which then carries the overlay.
  let cardIsUnder: Bool

  /// Whether the presenter is just where it would be with no alert.
  var isAtRest: Bool { sample.presenter == .atRest && sample.next == nil }

  /// Equal for two frames only if their screens have the same pixels.
  var key: [Int] {
    let color = overlay.color[appearance]
    let numbers = [
      color.red, color.green, color.blue, color.alpha, overlay.opacity, sample.overlayOpacity,
      overlay.blur?.tint.alpha ?? -1, cardIsUnder ? 1 : 0, scale,
    ]
    return geometryKey + numbers.map { Int(truncatingIfNeeded: $0.bitPattern) }
  }

  /// The screen, with `card` in its place among the layers.
  func composite(card: Step?) -> Composite {
    composite(cell: 1, veil: veil, card: card)
  }

  /// The overlay and the card alone, on a clear ground.
  func layer(card: Step?) -> Composite {
    var composite = Composite(
      ground: Raster(.clear, width: backdrop.raster.width, height: backdrop.raster.height))
    composite.steps = [veil.map { .veil($0) }, card].compactMap { $0 }
    return composite
  }

  /// What a card of `glass` shows, wherever on the screen it is. It is always opaque.
  func frost(_ glass: Scene.Glass, channels: Int) -> SmoothImage {
    let (material, tint) = (glass.filter, glass.tint)
    let key = FrostKey(
      layers: key + [channels], material: material, tint: tint, appearance: appearance,
      isCard: true)
    return Self.frosts.value(for: key) {
      let cell = cell(for: material)
      let dimming = overlay.flatColor(in: appearance).faded(to: sample.overlayOpacity)
      // A card that lies under the presenter has no dimmed screen behind it.
      let veil = cardIsUnder ? nil : Veil(dimming)
      var opaque = Composite(
        ground: small(cell: cell).converted(channels: 3, matte: Color.systemBackground[appearance]))
      opaque.steps = veil.map { [.veil($0)] } ?? []
      return smooth(opaque.raster, material, tint: tint, cell: cell, channels: channels)
    }
  }

  private var geometryKey: [Int] {
    let layers = [sample.presenter] + (sample.next.map { [$0] } ?? [])
    let numbers = layers.flatMap { layer in
      [layer.opacity]
        + [layer.transform.x, layer.transform.y, layer.transform.w].flatMap { [$0.x, $0.y, $0.z] }
    }
    return [backdrop.id, next?.id ?? 0] + numbers.map { Int(truncatingIfNeeded: $0.bitPattern) }
  }

  private var veil: Veil? {
    let strength = overlay.opacity * sample.overlayOpacity
    let color = overlay.color[appearance]
    guard let blur = overlay.blur, strength > 0 else {
      return Veil(color.faded(to: strength))
    }
    let tint = color.over(blur.tint)
    let key = FrostKey(
      layers: geometryKey + [cardIsUnder ? 1 : 0], material: blur.material, tint: tint,
      appearance: appearance,
      isCard: false)
    let image = Self.frosts.value(for: key) {
      let cell = cell(for: blur.material)
      return smooth(
        small(cell: cell), blur.material, tint: tint, cell: cell, channels: backdrop.raster.channels
      )
    }
    return Veil(image, opacity: strength)
  }

  /// Three and a half cells to a sigma keep a blur within a level or two of the full-size one.
  private func cell(for material: Material) -> Int {
    Int(saturating: material.blur * scale / 3.5).clamped(to: 2...32)
  }

  /// The undimmed screen at one pixel to a cell.
  private func small(cell: Int) -> Raster {
    var composite = composite(cell: cell, veil: nil, card: nil)
    // The gap that a card fills must not darken the blur beside it.
    if cardIsUnder { composite.ground = backdrop.thumbnail(cell: cell) }
    return composite.raster
  }

  private func smooth(_ small: Raster, _ material: Material, tint: RGBA, cell: Int, channels: Int)
    -> SmoothImage
  {
    let blurred = small.blurred(
      sigma: material.blur * scale / Double(cell),
      filter: material.filter(in: appearance, tint: tint))
    return SmoothImage(blurred, cell: cell, width: backdrop.raster.width, channels: channels)
  }

  private func composite(cell: Int, veil: Veil?, card: Step?) -> Composite {
    func pixels(_ backdrop: Backdrop) -> Raster {
      cell == 1 ? backdrop.raster : backdrop.thumbnail(cell: cell)
    }
    func warp(_ backdrop: Backdrop?, _ layer: Sample.Layer?) -> Warp? {
      guard let backdrop, let layer else { return nil }
      var transform = layer.transform.inUnits(scaledBy: scale / Double(cell))
      // A screen that only slides stays on whole pixels, and so stays sharp.
      if cell == 1, let move = transform.translation {
        transform = Transform(translation: Point(x: move.x.rounded(), y: move.y.rounded()))
      }
      return Warp(pixels(backdrop), transform: transform, opacity: layer.opacity)
    }
    let screen = pixels(backdrop)
    let covers = sample.presenter == .atRest && !cardIsUnder
    let void: RGBA = screen.channels == 4 ? .clear : .black
    var composite = Composite(
      ground: covers ? screen : Raster(void, width: screen.width, height: screen.height))
    let presenter = covers ? nil : warp(backdrop, sample.presenter)
    let nextStep = warp(next, sample.next).map { Step.picture($0) }
    let steps: [Step?] =
      cardIsUnder
      ? [card, presenter.map { .picture($0, veil: veil) }, nextStep]
      : [presenter.map { .picture($0) }, nextStep, veil.map { .veil($0) }, card]
    composite.steps = steps.compactMap { $0 }
    return composite
  }
}
