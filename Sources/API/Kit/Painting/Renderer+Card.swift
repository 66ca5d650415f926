import AlertShotCairo
import AlertShotRaster

extension Renderer {
  /// The card, for a composite with `channels` channels: by default the screen's. It is drawn anew
  /// as vectors, and fades as a group.
  func card(_ sample: Sample, layers: ScreenLayers, channels: Int? = nil) -> Step? {
    let (pose, opacity) = (sample.card.transform, sample.card.opacity)
    // A card that is off the screen casts no shadow on it.
    guard opacity > 0, pose.inverse != nil, !area(of: scene.stage.card, transform: pose).isEmpty
    else { return nil }
    // Cairo has no perspective, so a card in perspective is drawn flat and then warped.
    let drawn = pose.isAffine ? pose : .identity
    let area = area(of: scene.paintedBounds, transform: drawn)
    // Cairo's fixed-point coordinates end at about eight million.
    let reach =
      drawn.bounds(of: scene.paintedBounds).scaled(by: scale).corners.map(\.length).max() ?? 0
    guard !area.isEmpty, reach < 4e6 else { return nil }
    let channels = pose.isAffine ? channels ?? layers.backdrop.raster.channels : 4
    let steps = cardSteps(drawn, within: area, layers: layers, channels: channels)
    if pose.isAffine, let bleed = bleed(sample) {
      return .group([.picture(bleed)] + steps, area: canvas, opacity: opacity)
    }
    if pose.isAffine { return .group(steps, area: area, opacity: opacity) }
    var flat = Composite(ground: Raster(.clear, width: canvas.width, height: canvas.height))
    (flat.steps, flat.window) = (steps, area)
    let placement = Transform(translation: area.rect.origin).then(pose.inUnits(scaledBy: scale))
    return Warp(flat.raster, transform: placement, opacity: opacity).map { .picture($0) }
  }

  /// A docked card's surface, carried on past the edges that parallax would pull it away from.
  private func bleed(_ sample: Sample) -> Warp? {
    guard let dock = scene.transition.dock, sample.tilt != .zero else { return nil }
    let reach = -sample.tilt.length - 1
    let top = dock == .side ? reach : scene.cornerRadius
    let rect = scene.card.inset(by: Insets(top: top, bottom: reach, left: reach, right: reach))
    let pixels = PixelRect(covering: rect.scaled(by: scale))
    guard !pixels.isEmpty, max(pixels.width, pixels.height) <= 4 * Limits.imageSide else {
      return nil
    }
    return Warp(
      Raster(scene.surfaceColor, width: pixels.width, height: pixels.height),
      transform: Transform(translation: pixels.rect.origin).then(
        sample.card.transform.inUnits(scaledBy: scale)))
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

  func marker(at point: Point) -> Step? {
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
