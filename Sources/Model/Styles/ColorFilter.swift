/// A change to the colours of the screen behind a surface, in encoded sRGB from 0 to 1.
package struct ColorFilter: Hashable, Sendable {
  let tone: Material.Tone
  let saturation: Double
  /// Whether colours are kept within range only once the tint is on them.
  let clipsLast: Bool
  /// Laid over the result.
  package let tint: RGBA

  package var function: (ColorQuad) -> ColorQuad {
    typealias Channel = SIMD4<Float>
    let curve = SIMD4<Float>(tone.curve)
    let amount = Float(tone.amount)
    let brightness = Float(tone.brightness)
    let saturation = Float(saturation)
    let cover = SIMD4<Float>(SIMD4(tint.red, tint.green, tint.blue, 1) * tint.alpha)
    return { [clipsLast] pixels in
      func luma(_ red: Channel, _ green: Channel, _ blue: Channel) -> Channel {
        let warm: Channel = 0.2126 * red + 0.7152 * green
        return warm + 0.0722 * blue
      }
      let t = luma(pixels.red, pixels.green, pixels.blue)
      let u: Channel = 1 - t
      var level: Channel = u * u * u * curve[0]
      level += (3 * u) * u * t * curve[1]
      level += (3 * u) * t * t * curve[2]
      level += t * t * t * curve[3]
      func toned(_ channel: Channel) -> Channel { channel * (1 - amount) + level * amount }
      let (red, green, blue) = (toned(pixels.red), toned(pixels.green), toned(pixels.blue))
      let grey = luma(red, green, blue)
      func covered(_ channel: Channel, by tint: Float) -> Channel { channel * (1 - cover.w) + tint }
      func finished(_ channel: Channel, under tint: Float) -> Channel {
        var color: Channel = (channel - grey) * saturation + (grey + brightness)
        if !clipsLast {
          color = Channel.zero.replacing(with: color, where: color .> 0)
          color.replace(with: pixels.alpha, where: color .> pixels.alpha)
        }
        return covered(color, by: tint)
      }
      return ColorQuad(
        red: finished(red, under: cover.x), green: finished(green, under: cover.y),
        blue: finished(blue, under: cover.z), alpha: covered(pixels.alpha, by: cover.w))
    }
  }

  /// The colour that it gives over a flat, opaque screen.
  package func color(over screen: RGBA) -> RGBA {
    func all(_ value: Double) -> SIMD4<Float> { SIMD4(repeating: Float(value)) }
    let pixels = ColorQuad(
      red: all(screen.red), green: all(screen.green), blue: all(screen.blue), alpha: .one)
    let result = SIMD4<Double>(function(pixels)[0].clamped(lowerBound: .zero, upperBound: .one))
    return RGBA(red: result.x, green: result.y, blue: result.z)
  }
}
