/// A change to the colours of the screen behind a surface, in encoded sRGB from 0 to 1.
package struct ColorFilter: Hashable, Sendable {
  let tone: Material.Tone
  let saturation: Double
  /// Whether colours are kept within range only once the tint is on them.
  let clipsLast: Bool
  /// Laid over the result.
  package let tint: RGBA

  /// The filter, on premultiplied R, G, B, A.
  package var function: (SIMD4<Float>) -> SIMD4<Float> {
    let curve = SIMD4<Float>(tone.curve)
    let amount = Float(tone.amount)
    let brightness = Float(tone.brightness)
    let saturation = Float(saturation)
    let cover = SIMD4<Float>(SIMD4(tint.red, tint.green, tint.blue, 1) * tint.alpha)
    return { [clipsLast] pixel in
      func luma(_ color: SIMD4<Float>) -> Float {
        0.2126 * color.x + 0.7152 * color.y + 0.0722 * color.z
      }
      let t = luma(pixel)
      let u = 1 - t
      let level = (curve * SIMD4(u * u * u, 3 * u * u * t, 3 * u * t * t, t * t * t)).sum()
      let toned = pixel * (1 - amount) + level * amount
      var color = (toned - luma(toned)) * saturation + (luma(toned) + brightness)
      if !clipsLast { color.clamp(lowerBound: .zero, upperBound: SIMD4(repeating: pixel.w)) }
      color.w = pixel.w
      return color * (1 - cover.w) + cover
    }
  }

  /// The colour that it gives over a flat, opaque screen.
  package func color(over screen: RGBA) -> RGBA {
    let pixel = SIMD4<Float>(SIMD4(screen.red, screen.green, screen.blue, 1))
    let result = SIMD4<Double>(function(pixel).clamped(lowerBound: .zero, upperBound: .one))
    return RGBA(red: result.x, green: result.y, blue: result.z)
  }
}
