extension Stack {
  private struct BlurKey: Hashable {
    let screens: Key
    let sigma: Double
    let matte: RGBA?
  }

  private static let blurs = Cache<BlurKey, Raster>(budget: 4 << 20, cost: \.bytes.count)

  /// The screens are blurred once. Each frame then bends, dims and tints the few cells in `area`.
  func glass(
    _ filter: BackdropFilter, _ optics: BackdropFilter.Optics, at index: Int, in area: PixelRect,
    pose: Transform, channels: Int
  ) -> SmoothImage {
    let cell = min(cell(sigma: filter.blur), 4)
    let cells = PixelRect(covering: area.rect.scaled(by: 1 / Double(cell)).inset(by: -1))
    let near = blurredScreens(sigma: filter.blur, matte: filter.matte)
    var seen = near.raster.refracted(
      in: cells, by: optics.lens,
      placement: pose.then(Transform(scale: viewport.scale / Double(cell))),
      factor: Double(near.cell) / Double(cell))
    if optics.haze > 0 {
      let wide = blurredScreens(sigma: BackdropFilter.Optics.hazeBlur, matte: filter.matte)
      let haze = wide.raster.enlarged(by: Double(wide.cell) / Double(cell), in: cells)
      seen = seen.mixed(with: haze, share: optics.haze)
    }
    var dimmed = Composite(ground: seen)
    dimmed.steps =
      overlays(below: index)
      + (OverlayBlend(RGBA.black.faded(to: optics.shade)).map { [.overlay($0)] } ?? [])
    return SmoothImage(
      dimmed.raster.filtered(by: filter.color.function), cell: cell, width: cells.width * cell,
      channels: channels, corner: (cells.x * cell, cells.y * cell))
  }

  private func blurredScreens(sigma: Double, matte: RGBA?) -> (raster: Raster, cell: Int) {
    let cell = cell(sigma: sigma)
    let key = BlurKey(screens: key(washesBelow: 0), sigma: sigma, matte: matte)
    let raster = Self.blurs.value(for: key) {
      screens(cell: cell, matte: matte).blurred(sigma: sigma * viewport.scale / Double(cell))
    }
    return (raster, cell)
  }
}
