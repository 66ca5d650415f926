/// Judges a changed pixel by its distance in YIQ (Kotsarenko and Ramos, 2010), and excuses it where
/// it looks like anti-aliasing (Vysniauskas, 2009).
struct PerceptualMeasure {
  /// The squared distance between the two colours that are furthest apart.
  private static var fullScale: Double { 35215 }

  private let expected: Bitmap
  private let actual: Bitmap
  private let limit: Double

  init(expected: Bitmap, actual: Bitmap, threshold: Double) {
    let threshold = threshold.isNaN ? 0 : threshold.clamped(to: 0...1)
    self.expected = expected
    self.actual = actual
    limit = Self.fullScale * threshold * threshold
  }

  func mark(x: Int, y: Int) -> PixelVerdict {
    guard distance(pixel(expected, x, y), pixel(actual, x, y)) > limit else { return .same }
    return isOnSlope(expected, x, y) || isOnSlope(actual, x, y) ? .antiAliased : .different
  }

  /// Translucent pixels are as far apart as they look on black or on white, whichever is worse.
  private func distance(_ a: SIMD4<UInt8>, _ b: SIMD4<UInt8>) -> Double {
    let onWhite = squaredLength(color(a, on: 255) - color(b, on: 255))
    if a.w == b.w { return onWhite }
    return max(onWhite, squaredLength(color(a, on: 0) - color(b, on: 0)))
  }

  private func squaredLength(_ rgb: SIMD3<Double>) -> Double {
    let y = brightness(rgb)
    let i = rgb.x * 0.59597799 - rgb.y * 0.27417610 - rgb.z * 0.32180189
    let q = rgb.x * 0.21147017 - rgb.y * 0.52261711 + rgb.z * 0.31114694
    return 0.5053 * y * y + 0.299 * i * i + 0.1957 * q * q
  }

  private func brightness(_ rgb: SIMD3<Double>) -> Double {
    rgb.x * 0.29889531 + rgb.y * 0.58662247 + rgb.z * 0.11448223
  }

  private func color(_ pixel: SIMD4<UInt8>, on backdrop: Double) -> SIMD3<Double> {
    let rgb = SIMD3(Double(pixel.x), Double(pixel.y), Double(pixel.z))
    return pixel.w == 255 ? rgb : backdrop + (rgb - backdrop) * (Double(pixel.w) / 255)
  }

  /// Whether the pixel lies between a darker and a brighter neighbour, one of which is part of a
  /// flat area in both images.
  private func isOnSlope(_ image: Bitmap, _ x: Int, _ y: Int) -> Bool {
    let center = color(pixel(image, x, y), on: 128)
    var level = 0
    var darkest = (step: 0.0, x: x, y: y)
    var brightest = darkest
    let isAtEdge = forEachNeighbour(in: image, x, y) { column, row in
      let step = brightness(color(pixel(image, column, row), on: 128) - center)
      if step == 0 { level += 1 }
      if step < darkest.step { darkest = (step, column, row) }
      if step > brightest.step { brightest = (step, column, row) }
    }
    guard level + (isAtEdge ? 1 : 0) <= 2, darkest.step < 0, brightest.step > 0 else {
      return false
    }
    return isFlatInBoth(darkest.x, darkest.y) || isFlatInBoth(brightest.x, brightest.y)
  }

  private func isFlatInBoth(_ x: Int, _ y: Int) -> Bool {
    isFlat(expected, x, y) && isFlat(actual, x, y)
  }

  private func isFlat(_ image: Bitmap, _ x: Int, _ y: Int) -> Bool {
    guard x < image.width, y < image.height else { return false }
    let center = pixel(image, x, y)
    var twins = 0
    let isAtEdge = forEachNeighbour(in: image, x, y) { column, row in
      if pixel(image, column, row) == center { twins += 1 }
    }
    return twins + (isAtEdge ? 1 : 0) >= 3
  }

  /// Goes column by column, which settles ties. Returns whether the image's edge took any away.
  @inline(__always)
  private func forEachNeighbour(
    in image: Bitmap, _ x: Int, _ y: Int, _ visit: (Int, Int) -> Void
  ) -> Bool {
    let columns = max(x - 1, 0)..<min(x + 2, image.width)
    let rows = max(y - 1, 0)..<min(y + 2, image.height)
    for column in columns {
      for row in rows where column != x || row != y { visit(column, row) }
    }
    return columns.count < 3 || rows.count < 3
  }

  /// Not `Bitmap`'s subscript, which is neither inlined nor optimised in a debug build.
  @inline(__always)
  private func pixel(_ image: Bitmap, _ x: Int, _ y: Int) -> SIMD4<UInt8> {
    let bytes = image.bytes
    let i = (y * image.width + x) * (image.hasAlpha ? 4 : 3)
    let alpha = image.hasAlpha ? bytes[i + 3] : 255
    return alpha == 0 ? .zero : SIMD4(bytes[i], bytes[i + 1], bytes[i + 2], alpha)
  }
}
