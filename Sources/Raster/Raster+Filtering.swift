extension Raster {
  /// Each pixel passed through `filter`.
  package func filtered(by filter: (ColorQuad) -> ColorQuad) -> Raster {
    let (count, channels) = (width * height, channels)
    return Raster(width: width, height: height, channels: channels) { output in
      forEachQuad { first, colors in
        let colors = filter(colors)
        let words =
          Self.levels(colors.red) | Self.levels(colors.green) &<< 8
          | Self.levels(colors.blue) &<< 16 | Self.levels(colors.alpha) &<< 24
        for lane in 0..<4 where first &+ lane < count {
          Pixel(word: words[lane]).store(
            to: output + (first &+ lane) &* channels, channels: channels)
        }
      }
    }
  }

  /// The pixels in order, with the index of the first of each four. The last may be repeated.
  @inline(__always)
  func forEachQuad(_ body: (_ first: Int, ColorQuad) -> Void) {
    let (last, channels) = (width * height - 1, channels)
    converted(channels: channels).withPixels { input in
      for first in Swift.stride(from: 0, through: last, by: 4) {
        @inline(__always) func word(_ lane: Int) -> UInt32 {
          Pixel(input + min(first &+ lane, last) &* channels, channels: channels).word
        }
        let words = SIMD4(word(0), word(1), word(2), word(3))
        body(
          first,
          ColorQuad(
            red: Self.fractions(words), green: Self.fractions(words &>> 8),
            blue: Self.fractions(words &>> 16), alpha: Self.fractions(words &>> 24)))
      }
    }
  }

  /// A whole number that is added to 2^23 stands in the sum's lowest bits. Swift's own conversions
  /// go one lane at a time.
  private static var shift: Float { 0x1p23 }

  /// Of each word's lowest byte.
  @inline(__always) private static func fractions(_ words: SIMD4<UInt32>) -> SIMD4<Float> {
    (unsafeBitCast(words & 255 | shift.bitPattern, to: SIMD4<Float>.self) - shift) / 255
  }

  /// To the nearest of 0 to 255, with halves going up.
  @inline(__always) private static func levels(_ fractions: SIMD4<Float>) -> SIMD4<UInt32> {
    var level = fractions * 255 + 0.5
    level = SIMD4.zero.replacing(with: level, where: level .> 0)
    level.replace(with: 255, where: level .> 255)
    let nearest = level + shift
    let floor = nearest.replacing(with: nearest - 1, where: nearest - shift .> level)
    return unsafeBitCast(floor, to: SIMD4<UInt32>.self) & 255
  }
}
