/// Sets upright text from glyphs that are filled once and kept. A glyph lands within an eighth of
/// a pixel of its exact place.
struct GlyphStamps {
  private struct Key: Hashable {
    let glyph: Int
    let pixelsPerEm: Double
    /// Quarters of a pixel.
    let phase: SIMD2<Int>
  }

  private static let largestEm = 400.0
  private static let stencils = Cache<Key, Stencil>(budget: 8 << 20) { $0.bytes.count + 200 }

  /// Pixels to a point.
  let scale: Double
  /// In pixels.
  let surface: Size

  /// What the outlines cover, from `origin` in pixels. `nil` if it is too large to keep.
  func stencil(of glyphs: [PlacedGlyph], ink: Rect, at origin: Point) -> Stencil? {
    let ink = ink.scaled(by: scale).offset(by: origin)
    guard !ink.intersection(Rect(size: surface)).isEmpty else {
      return Stencil(area: PixelRect(covering: .zero))
    }
    guard max(ink.width, ink.height) <= 4096,
      glyphs.allSatisfy({ $0.size * scale <= Self.largestEm })
    else { return nil }
    let placed = glyphs.map { glyph in
      let quarters = (origin + glyph.origin * scale) * 4
      let x = Int(saturating: quarters.x)
      let y = Int(saturating: quarters.y)
      let key = Key(glyph: glyph.id, pixelsPerEm: glyph.size * scale, phase: [x & 3, y & 3])
      return (
        stencil: Self.stencils.value(for: key) { Self.fill(glyph, as: key) },
        move: (x: x >> 2, y: y >> 2)
      )
    }.filter { !$0.stencil.area.isEmpty }
    let bounds = placed.reduce(Rect.zero) {
      $0.union($1.stencil.area.rect.offset(by: Point(x: Double($1.move.x), y: Double($1.move.y))))
    }
    var whole = Stencil(area: PixelRect(covering: bounds))
    for (stencil, move) in placed { whole.add(stencil, movedBy: move) }
    return whole
  }

  private static func fill(_ glyph: PlacedGlyph, as key: Key) -> Stencil {
    guard case .outline(let path) = glyph.shape else {
      return Stencil(area: PixelRect(covering: .zero))
    }
    let origin = Point(x: Double(key.phase.x) / 4, y: Double(key.phase.y) / 4)
    // No real glyph reaches this far, but a damaged font's might.
    let reach = Rect(x: -2048, y: -2048, width: 4096, height: 4096)
    let bounds = path.bounds.scaled(by: key.pixelsPerEm).offset(by: origin).intersection(reach)
    return Surface.stencil(area: PixelRect(covering: bounds)) { canvas in
      canvas.add(path, at: origin, scale: key.pixelsPerEm)
      canvas.fill(.black)
    }
  }
}
