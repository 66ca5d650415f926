import AlertShotModel

/// A line just inside a card's edge, with its colours settled.
package struct Rim {
  private static let mostBands = 8.0

  let outer: RGBA
  /// What it fades to, if it does.
  let inner: RGBA?
  let width: Double
  /// One device pixel, in points.
  let pixel: Double

  package init(outer: RGBA, inner: RGBA? = nil, width: Double, pixel: Double = 1) {
    self.outer = outer
    self.inner = inner
    self.width = width
    self.pixel = pixel
  }

  /// A fade is drawn as bands of one pixel each.
  func marks(inside outline: some Outline) -> [Mark] {
    guard width > 0 else { return [] }
    let width = min(width, outline.rect.width / 2, outline.rect.height / 2)
    guard let inner else {
      return [.stroke(outline.inset(by: width / 2).path, outer, width: width)]
    }
    let count = (width / pixel).rounded().clamped(to: 1...Self.mostBands)
    return stride(from: 0.5, to: count, by: 1).map { band in
      func mix(_ part: KeyPath<RGBA, Double>) -> Double {
        outer[keyPath: part].blended(to: inner[keyPath: part], by: band / count)
      }
      let color = RGBA(red: mix(\.red), green: mix(\.green), blue: mix(\.blue), alpha: mix(\.alpha))
      return .stroke(outline.inset(by: width * band / count).path, color, width: width / count)
    }
  }
}
