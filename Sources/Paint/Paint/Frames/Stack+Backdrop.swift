import AlertShotLayout
import AlertShotModel
import AlertShotRaster

extension Stack {
  private struct BackdropKey: Hashable {
    let behind: Key
    let filter: BackdropFilter
    let channels: Int
  }

  private static let backdrops = Cache<BackdropKey, SmoothImage>(budget: 2 << 20, cost: \.byteCount)

  /// What a filter in the layer at `index` shows, wherever on the screen it is: the screens, under
  /// the colours of the washes below that layer.
  func backdrop(_ filter: BackdropFilter, at index: Int, channels: Int) -> SmoothImage {
    let key = BackdropKey(behind: key(washesBelow: index), filter: filter, channels: channels)
    return Self.backdrops.value(for: key) {
      // Three and a half cells to a sigma keep a blur within a level or two of the full-size one.
      let cell = Int(saturating: filter.blur * viewport.scale / 3.5).clamped(to: 2...32)
      let small = screens(cell: cell)
      var behind = Composite(
        ground: filter.matte.map { small.converted(channels: 3, matte: $0) } ?? small)
      for item in items.prefix(index) {
        guard case .wash(let wash) = item.form,
          let veil = Veil(wash.color.faded(to: wash.opacity).faded(to: item.pose.opacity))
        else { continue }
        behind.steps.append(.veil(veil))
      }
      let blurred = behind.raster.blurred(
        sigma: filter.blur * viewport.scale / Double(cell), filter: filter.color.function)
      return SmoothImage(blurred, cell: cell, width: viewport.canvas.width, channels: channels)
    }
  }

  /// The screens alone, at one pixel to a cell.
  private func screens(cell: Int) -> Raster {
    var composite = Composite(ground: ground(cell: cell))
    // The gap that a card under the screen fills must not darken the blur beside it.
    if case .shapes = items.first?.form { composite.ground = firstScreen.reduced(by: cell) }
    composite.steps = screens.dropFirst(restsOnScreen ? 1 : 0).compactMap { screen, pose in
      warp(screen, pose: pose, cell: cell).map { .picture($0) }
    }
    return composite.raster
  }
}
