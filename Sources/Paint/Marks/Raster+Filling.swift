extension Raster {
  /// This picture inside `outline`, which is in its pixels, and clear outside.
  func cut(to outline: Path) -> Raster {
    Surface.raster(width: width, height: height) { canvas in
      canvas.add(outline)
      canvas.fill(self, transform: .identity)
    }
  }

  /// This picture scaled, without distortion, to cover an image of the given size.
  func filling(width: Int, height: Int) -> Raster {
    if width == self.width, height == self.height { return self }
    let frame = PixelRect(x: 0, y: 0, width: width, height: height).rect.filling(bounds.rect.size)
    // Averaging whole squares first is much quicker than Cairo's filter, and as clean.
    let cell = Int(saturating: (Double(self.width) / frame.width + 1e-9).rounded(.down)).clamped(
      to: 1...128)
    let source = cell > 1 ? reduced(by: cell) : self
    if source.width == width, source.height == height { return source }
    let stretch = Transform(scale: frame.width / Double(self.width) * Double(cell))
    let scaled = Surface.raster(width: width, height: height) { canvas in
      canvas.add(Path(PixelRect(x: 0, y: 0, width: width, height: height).rect))
      canvas.fill(source, transform: stretch.then(Transform(translation: frame.origin)))
    }
    return scaled.converted(channels: channels)
  }
}
