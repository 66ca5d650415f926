/// A line just inside a card's edge, with its colours settled.
struct Rim {
  private static let mostBands = 8.0

  let outer: RGBA
  /// What it fades to, if it does.
  let inner: RGBA?
  let width: Double
  /// One device pixel, in points.
  var pixel = 1.0

  /// A fade is drawn as bands of one pixel each.
  func marks(inside outline: some Outline) -> [Mark] {
    guard width > 0 else { return [] }
    let width = min(width, outline.rect.width / 2, outline.rect.height / 2)
    guard let inner else {
      return [.stroke(outline.inset(by: width / 2).path, outer, width: width)]
    }
    let count = (width / pixel).rounded().clamped(to: 1...Self.mostBands)
    return stride(from: 0.5, to: count, by: 1).map { band in
      let color = outer.blended(to: inner, by: band / count)
      return .stroke(outline.inset(by: width * band / count).path, color, width: width / count)
    }
  }
}
