import AlertShotRaster

/// Pictures of a whole phase at once.
extension Frames {
  /// Up to `wanted` frames, evenly spread from the first to the last.
  package func spread(_ wanted: Int) -> [Int] {
    let steps = Swift.min(wanted, count) - 1
    return steps < 1 ? [count - 1] : (0...steps).map { ($0 * (count - 1) + steps / 2) / steps }
  }

  /// Several frames averaged into one, with the resting card solid on top.
  package func onionSkin(frames wanted: Int) -> Composite {
    let chosen = spread(wanted).map { samples[$0] }
    let rest =
      phase == .present
      ? samples[count - 1] : samples.first { $0.overlayOpacity == 1 } ?? samples[0]
    var average = renderer.layers(rest).composite(card: nil).raster
    for (index, sample) in chosen.enumerated() {
      // A fade would leave nothing to see of the early frames.
      var solid = sample
      (solid.card.opacity, solid.overlayOpacity) = (1, rest.overlayOpacity)
      let layers = renderer.layers(solid)
      let frame = layers.composite(card: renderer.card(solid, layers: layers)).raster
      average = average.mixed(with: frame, share: 1 / Double(index + 1))
    }
    var composite = Composite(ground: average)
    if !renderer.scene.transition.cardIsUnder,
      let card = renderer.card(rest, layers: renderer.layers(rest))
    {
      composite.steps = [card]
    }
    composite.window = renderer.window
    return renderer.bezel?.framing(composite.raster) ?? composite
  }
}
