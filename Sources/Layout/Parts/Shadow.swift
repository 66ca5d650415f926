/// A shadow with its colour settled.
struct Shadow {
  let sigma: Double
  let offset: Point
  let color: RGBA

  /// A Gaussian has all but vanished three sigmas out.
  func bounds(under rect: Rect) -> Rect { rect.offset(by: offset).inset(by: -3 * sigma) }

  func mark(under outline: some Outline) -> Mark {
    let local = outline.moved(to: Point(x: 3 * sigma, y: 3 * sigma))
    return .picture(.shadow(local.path, sigma: sigma, color), in: bounds(under: outline.rect))
  }
}
