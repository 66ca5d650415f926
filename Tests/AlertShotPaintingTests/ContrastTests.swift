import AlertShotSupport
import AlertShotTestSupport
import Foundation
import Testing

struct ContrastTests {
  /// WCAG 2's relative luminance, with the platform's `pow`.
  private func luminance(_ color: RGBA) -> Double {
    zip([0.2126, 0.7152, 0.0722], [color.red, color.green, color.blue]).reduce(0) { sum, pair in
      let (weight, value) = pair
      let light = value <= 0.04045 ? value / 12.92 : Foundation.pow((value + 0.055) / 1.055, 2.4)
      return sum + weight * light
    }
  }

  @Test func contrastFollowsTheFormula() {
    var random = SeededRandom(seed: 21)
    let greys = (0...255).map { RGBA(white: Double($0) / 255) }
    let colors = (0..<256).map { _ in RGBA(hex: UInt32(random.int(0...0xFF_FFFF))) }
    for (first, second) in zip(greys + colors, colors.shuffled(using: &random) + greys) {
      let ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05)
      #expect(abs(first.contrast(with: second) - max(ratio, 1 / ratio)) < 1e-12)
    }
  }

  @Test func blackOnWhiteIsTheMost() {
    #expect(RGBA(white: 0).contrast(with: RGBA(white: 1)) == 21)
  }
}
