import AlertShotCairo
import AlertShotRaster
import AlertShotText

/// Names the pixels of one picture at one size, so that they are made once for many frames.
enum TextureKey: Hashable {
  case picture(Mark.Picture, size: Size, width: Int, height: Int)
  case glyph(Int)

  private static let textures = Cache<TextureKey, Texture>(budget: 8 << 20) {
    $0.width * $0.height * 4
  }

  init(_ picture: Mark.Picture, frame: Rect, scale: Double) {
    let detail =
      switch picture {
      // Enlarging an image here would add no detail.
      case .image(let image, _): image.size.width / frame.filling(image.size).width
      // Four pixels to a sigma are enough for a blur.
      case .shadow(_, let sigma, _): 4 / sigma
      }
    // Blurring takes 16 bytes a pixel, three times over.
    let longestSide = if case .shadow = picture { 1400.0 } else { 4096.0 }
    let density = min(scale, detail, longestSide / max(frame.width, frame.height))
    self = .picture(
      picture, size: frame.size, width: max(1, Int(saturating: frame.width * density)),
      height: max(1, Int(saturating: frame.height * density)))
  }

  func texture() throws -> Texture? {
    guard case .picture = self else { return nil }
    return try Self.textures.value(for: self) { Texture(try raster()) }
  }

  static func texture(of glyph: GlyphPicture) throws -> Texture {
    try textures.value(for: .glyph(glyph.id)) {
      Texture(Raster(try ImageDecoder.decode(glyph.png, file: "a colour glyph")))
    }
  }

  func raster() throws -> Raster {
    guard case .picture(let picture, let size, let width, let height) = self,
      !Rect(size: size).isEmpty
    else {
      return Raster(.clear, width: 1, height: 1)
    }
    switch picture {
    case .image(let image, let opacity):
      var composite = Composite(ground: Raster(.clear, width: width, height: height))
      let filled = try image.raster().filling(width: width, height: height)
      composite.steps =
        Warp(filled, transform: .identity, opacity: opacity).map { [.picture($0)] } ?? []
      return composite.raster
    case .shadow(let shape, let sigma, let color):
      let density = Double(width) / size.width
      let sharp = Surface.raster(width: width, height: height) { canvas in
        canvas.concatenate(Transform(scaleX: density, y: Double(height) / size.height))
        canvas.add(shape.path)
        canvas.fill(color)
      }
      return sigma > 0 ? sharp.blurred(sigma: sigma * density) : sharp
    }
  }
}

extension Raster {
  /// This picture scaled, without distortion, to cover an image of the given size.
  package func filling(width: Int, height: Int) -> Raster {
    if width == self.width, height == self.height { return self }
    let frame = PixelRect(x: 0, y: 0, width: width, height: height).rect.filling(bounds.rect.size)
    // Averaging whole squares first is much quicker than Cairo's filter, and as clean.
    let cell = Int(saturating: (Double(self.width) / frame.width + 1e-9).rounded(.down)).clamped(
      to: 1...128)
    let source = cell > 1 ? reduced(by: cell) : self
    if source.width == width, source.height == height { return source }
    let texture = Texture(source)
    let stretch = Transform(scale: frame.width / Double(self.width) * Double(cell))
    let scaled = Surface.raster(width: width, height: height) { canvas in
      canvas.add(Path(PixelRect(x: 0, y: 0, width: width, height: height).rect))
      canvas.fill(texture, transform: stretch.then(Transform(translation: frame.origin)))
    }
    return scaled.converted(channels: channels)
  }
}
