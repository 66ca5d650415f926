import AlertShotCairo
import AlertShotRaster
import AlertShotText

/// Walks marks and draws them. Their pictures are made up front, so drawing cannot fail.
struct Painter: Sendable {
  private let marks: [Mark]
  private let scale: Double
  private var textures: [TextureKey: Texture] = [:]

  /// `scale` is the pixels to a point at which pictures are prepared.
  init(_ marks: [Mark], scale: Double) throws {
    self.marks = marks
    self.scale = scale
    try prepare(marks)
  }

  /// The marks on a clear image that shows `area` of the plane that `transform` maps them to.
  func raster(of area: PixelRect, transform: Transform) -> Raster {
    Surface.raster(width: area.width, height: area.height) { canvas in
      canvas.concatenate(transform.then(Transform(translation: area.rect.origin * -1)))
      // Text that moves is filled from its outlines, so that it does not shake.
      let stamps =
        transform == Transform(scale: scale)
        ? GlyphStamps(scale: scale, surface: area.rect.size) : nil
      draw(marks, on: canvas, stamps: stamps)
    }
  }

  /// The marks as vectors.
  func draw(on canvas: borrowing Canvas) {
    draw(marks, on: canvas, stamps: nil)
  }

  private mutating func prepare(_ marks: [Mark]) throws {
    for mark in marks {
      switch mark {
      case .group(let inner, _, _): try prepare(inner)
      case .picture(let picture, let frame):
        let key = TextureKey(picture, frame: frame, scale: scale)
        textures[key] = try key.texture()
      case .text(let line, _, _):
        for case .picture(let glyph) in line.glyphs.map(\.shape) {
          textures[.glyph(glyph.id)] = try TextureKey.texture(of: glyph)
        }
      default: break
      }
    }
  }

  private func draw(_ marks: [Mark], on canvas: borrowing Canvas, stamps: GlyphStamps?) {
    for mark in marks {
      switch mark {
      case .fill(let path, let color):
        canvas.add(path)
        canvas.fill(color)
      case .stroke(let path, let color, let width):
        canvas.add(path)
        canvas.stroke(color, width: width)
      case .text(let line, let origin, let color):
        draw(line, at: origin, color: color, on: canvas, stamps: stamps)
      case .picture(let picture, let frame):
        draw(TextureKey(picture, frame: frame, scale: scale), in: frame, on: canvas)
      case .group(let inner, let offset, let clip):
        canvas.saved {
          canvas.concatenate(Transform(translation: offset))
          if let clip { canvas.clip(to: clip) }
          draw(inner, on: canvas, stamps: stamps)
        }
      }
    }
  }

  /// A line is one fill, so that joined letters show no seam where they overlap.
  private func draw(
    _ line: TextLine, at origin: Point, color: RGBA, on canvas: borrowing Canvas,
    stamps: GlyphStamps?
  ) {
    if let stencil = stamps?.stencil(of: line, at: canvas.surfacePoint(origin)) {
      if !stencil.area.isEmpty { canvas.paint(color, through: stencil) }
    } else {
      for glyph in line.glyphs {
        if case .outline(let path) = glyph.shape {
          canvas.add(path, at: origin + glyph.origin, scale: glyph.size)
        }
      }
      canvas.fill(color)
    }
    for glyph in line.glyphs where !textures.isEmpty {
      guard case .picture(let picture) = glyph.shape else { continue }
      draw(.glyph(picture.id), in: glyph.frame(of: picture, origin: origin), on: canvas)
    }
  }

  private func draw(_ key: TextureKey, in frame: Rect, on canvas: borrowing Canvas) {
    if let texture = textures[key] { canvas.draw(texture, in: frame) }
  }
}

extension PlacedGlyph {
  /// Where this glyph's picture lies, on a line that starts at `lineOrigin`.
  func frame(of picture: GlyphPicture, origin lineOrigin: Point) -> Rect {
    picture.frame.scaled(by: size).offset(by: lineOrigin + origin)
  }
}
