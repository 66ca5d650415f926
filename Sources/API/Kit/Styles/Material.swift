/// A filter on the screen behind a surface, in encoded sRGB from 0 to 1.
package struct Material: Hashable, Sendable {
  /// Pulls the screen's brightness toward a curve, which is what keeps the stock card readable.
  package struct Tone: Hashable, Sendable {
    /// The four values of a cubic Bezier in the Rec. 709 luma.
    package var curve: SIMD4<Double> = [0, 1.0 / 3, 2.0 / 3, 1]
    /// The curve's share of the result.
    package var amount: Double = 0
    /// Added after the saturation.
    package var brightness: Double = 0

    package init() {}

    init(curve: SIMD4<Double>, amount: Double, brightness: Double) {
      self.curve = curve
      self.amount = amount
      self.brightness = brightness
    }
  }

  /// The Gaussian's standard deviation, in points.
  package var blur: Double
  package var saturation: Double
  package var light: Tone = Tone()
  package var dark: Tone = Tone()

  package init(blur: Double = 30, saturation: Double = 1) {
    self.blur = blur
    self.saturation = saturation
  }

  /// The filter before the blur, on premultiplied R, G, B, A, with `tint` laid over its result.
  func filter(in appearance: Appearance, tint: RGBA) -> (SIMD4<Float>) -> SIMD4<Float> {
    let tone = appearance == .dark ? dark : light
    let curve = SIMD4<Float>(tone.curve)
    let (amount, brightness) = (Float(tone.amount), Float(tone.brightness))
    let saturation = Float(saturation)
    let cover = SIMD4<Float>(SIMD4(tint.red, tint.green, tint.blue, 1) * tint.alpha)
    return { pixel in
      func luma(_ color: SIMD4<Float>) -> Float {
        0.2126 * color.x + 0.7152 * color.y + 0.0722 * color.z
      }
      let (t, u) = (luma(pixel), 1 - luma(pixel))
      let level = (curve * SIMD4(u * u * u, 3 * u * u * t, 3 * u * t * t, t * t * t)).sum()
      let toned = pixel * (1 - amount) + level * amount
      var color = (toned - luma(toned)) * saturation + (luma(toned) + brightness)
      color.clamp(lowerBound: .zero, upperBound: SIMD4(repeating: pixel.w))
      color.w = pixel.w
      return color * (1 - cover.w) + cover
    }
  }

  /// The colour that this material has over a flat, opaque screen.
  func color(over screen: RGBA, in appearance: Appearance) -> RGBA {
    let pixel = SIMD4<Float>(SIMD4(screen.red, screen.green, screen.blue, 1))
    let result = SIMD4<Double>(filter(in: appearance, tint: .clear)(pixel))
    return RGBA(red: result.x, green: result.y, blue: result.z)
  }
}
