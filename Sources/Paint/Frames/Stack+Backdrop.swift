extension Stack {
  private struct BackdropKey: Hashable {
    let behind: Key
    let filter: BackdropFilter
    let channels: Int
  }

  /// It holds a transition at a gallery's scale, which each of the gallery's alerts needs in turn.
  private static let backdrops = Cache<BackdropKey, SmoothImage>(budget: 6 << 20, cost: \.byteCount)

  /// What a filter in the layer at `index` shows, wherever on the screen it is: the screens, under
  /// the colours of the washes below that layer.
  func backdrop(_ filter: BackdropFilter, at index: Int, channels: Int) -> SmoothImage {
    let key = BackdropKey(behind: key(washesBelow: index), filter: filter, channels: channels)
    return Self.backdrops.value(for: key) {
      let cell = cell(sigma: filter.blur)
      var behind = Composite(ground: screens(cell: cell, matte: filter.matte))
      behind.steps = overlays(below: index)
      let blurred = behind.raster.blurred(
        sigma: filter.blur * viewport.scale / Double(cell), filter: filter.color.function)
      return SmoothImage(blurred, cell: cell, width: viewport.canvas.width, channels: channels)
    }
  }

  /// What a filter in the layer at `index` shows in `area`, where `pose` puts that layer.
  func backdrop(
    _ filter: BackdropFilter, at index: Int, in area: PixelRect, pose: Transform, channels: Int
  )
    -> SmoothImage
  {
    guard let optics = filter.optics else { return backdrop(filter, at: index, channels: channels) }
    return glass(filter, optics, at: index, in: area, pose: pose, channels: channels)
  }

  /// Three and a half cells to a sigma keep a blur within a level or two of the full-size one.
  func cell(sigma: Double) -> Int {
    Int(saturating: sigma * viewport.scale / 3.5).clamped(to: 2...32)
  }

  /// The colours of the washes below the layer at `index`.
  func overlays(below index: Int) -> [Step] {
    items.prefix(index).compactMap { item in
      guard case .wash(let wash) = item.form else { return nil }
      return OverlayBlend(wash.color(at: item.pose.opacity)).map(Step.overlay)
    }
  }

  /// The screens alone, at one pixel to a cell.
  func screens(cell: Int, matte: RGBA?) -> Raster {
    var composite = Composite(ground: ground(cell: cell))
    // The gap that a card under the screen fills must not darken the blur beside it.
    if case .shapes = items.first?.form { composite.ground = firstScreen.reduced(by: cell) }
    composite.steps = screens.dropFirst(restsOnScreen ? 1 : 0).compactMap { screen, pose in
      warp(screen, pose: pose, cell: cell).map { .picture($0) }
    }
    return matte.map { composite.raster.converted(channels: 3, matte: $0) } ?? composite.raster
  }
}
