import AlertShotCairo
import AlertShotRaster
import AlertShotText

/// Walks marks and draws them. Their pictures are made up front, so drawing cannot fail.
struct Painter: Sendable {
  /// The filtered screen, and where its pixels lie on the surface.
  typealias Frost = (texture: Texture, transform: Transform)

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
  func raster(of area: PixelRect, transform: Transform, frost: Frost? = nil) -> Raster {
    Surface.raster(width: area.width, height: area.height) { canvas in
      canvas.concatenate(transform.then(Transform(translation: area.rect.origin * -1)))
      draw(on: canvas, frost: frost)
    }
  }

  func draw(on canvas: borrowing Canvas, frost: Frost? = nil) {
    draw(marks, on: canvas, frost: frost)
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

  private func draw(_ marks: [Mark], on canvas: borrowing Canvas, frost: Frost?) {
    for mark in marks {
      switch mark {
      case .fill(let path, let color):
        canvas.add(path)
        canvas.fill(color)
      case .stroke(let path, let color, let width):
        canvas.add(path)
        canvas.stroke(color, width: width)
      case .text(let line, let origin, let color):
        draw(line, at: origin, color: color, on: canvas)
      case .picture(let picture, let frame):
        draw(TextureKey(picture, frame: frame, scale: scale), in: frame, on: canvas)
      case .material(let path):
        guard let frost else { break }
        canvas.add(path)
        canvas.fill(frost.texture, transform: frost.transform, isFixed: true)
      case .group(let inner, let offset, let clip):
        canvas.saved {
          canvas.concatenate(Transform(translation: offset))
          if let clip { canvas.clip(to: clip) }
          draw(inner, on: canvas, frost: frost)
        }
      }
    }
  }

  /// A line is one fill, so that joined letters show no seam where they overlap.
  private func draw(_ line: TextLine, at origin: Point, color: RGBA, on canvas: borrowing Canvas) {
    var pictures: [(id: Int, frame: Rect)] = []
    for glyph in line.glyphs {
      switch glyph.shape {
      case .outline(let path): canvas.add(path, at: origin + glyph.origin, scale: glyph.size)
      case .picture(let picture):
        pictures.append((picture.id, glyph.frame(of: picture, origin: origin)))
      }
    }
    canvas.fill(color)
    for picture in pictures { draw(.glyph(picture.id), in: picture.frame, on: canvas) }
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
