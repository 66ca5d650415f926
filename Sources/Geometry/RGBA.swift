/// One colour: encoded sRGB with straight alpha, each from 0 to 1.
package struct RGBA: Hashable, Sendable {
  package var red: Double
  package var green: Double
  package var blue: Double
  package var alpha: Double

  package init(red: Double, green: Double, blue: Double, alpha: Double = 1) {
    func unit(_ value: Double) -> Double { value.isNaN ? 0 : value.clamped(to: 0...1) }
    self.red = unit(red)
    self.green = unit(green)
    self.blue = unit(blue)
    self.alpha = unit(alpha)
  }

  package init(white: Double, alpha: Double = 1) {
    self.init(red: white, green: white, blue: white, alpha: alpha)
  }

  /// From `0xRRGGBB`.
  package init(hex: UInt32, alpha: Double = 1) {
    self.init(
      red: Double(hex >> 16 & 255) / 255, green: Double(hex >> 8 & 255) / 255,
      blue: Double(hex & 255) / 255, alpha: alpha)
  }

  package static let clear: RGBA = RGBA(white: 0, alpha: 0)
  package static let black: RGBA = RGBA(white: 0)
  package static let white: RGBA = RGBA(white: 1)

  /// R, G, B and straight A, from 0 to 255.
  package var bytes: SIMD4<UInt8> {
    SIMD4([red, green, blue, alpha].map { UInt8(($0 * 255).rounded()) })
  }

  /// `#RRGGBB`, without the alpha.
  package var hexText: String {
    "#"
      + (0..<3).map { String(Int(bytes[$0]) + 256, radix: 16, uppercase: true).dropFirst() }
      .joined()
  }

  /// Each channel, alpha too, that share of the way to `other`'s.
  package func blended(to other: RGBA, by share: Double) -> RGBA {
    RGBA(
      red: red.blended(to: other.red, by: share), green: green.blended(to: other.green, by: share),
      blue: blue.blended(to: other.blue, by: share),
      alpha: alpha.blended(to: other.alpha, by: share))
  }

  package func faded(to opacity: Double) -> RGBA {
    RGBA(red: red, green: green, blue: blue, alpha: alpha * opacity)
  }

  /// This colour painted on `under`.
  package func over(_ under: RGBA) -> RGBA {
    let total = alpha + under.alpha * (1 - alpha)
    var color = under.blended(to: self, by: total > 0 ? alpha / total : 0)
    color.alpha = min(total, 1)
    return color
  }

  /// WCAG 2's contrast ratio between two opaque colours, from 1 to 21.
  package func contrast(with other: RGBA) -> Double {
    let (own, others) = (luminance + 0.05, other.luminance + 0.05)
    return max(own, others) / min(own, others)
  }

  private var luminance: Double {
    0.2126 * Self.linear(red) + 0.7152 * Self.linear(green) + 0.0722 * Self.linear(blue)
  }

  /// The light that a channel from 0 to 1 stands for.
  package static func linear(_ value: Double) -> Double {
    guard value > 0.04045 else { return value / 12.92 }
    // The power 2.4 is the square times its fifth root. Newton's method is far quicker than `pow`.
    let base = (value + 0.055) / 1.055
    let square = base * base
    let root = (0..<6).reduce(base.squareRoot()) { root, _ in
      (4 * root + square / (root * root * root * root)) / 5
    }
    return square * root
  }
}
