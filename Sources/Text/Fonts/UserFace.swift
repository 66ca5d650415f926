import AlertShotCHarfBuzz

/// One face of a user's font file, and its instances.
final class UserFace: Sendable {
  private struct Instance: Hashable {
    let weight: Double
    let size: Double
    let isItalic: Bool
  }

  /// Degrees, as in CSS. An axis goes as far towards it as it can.
  private static let italicAngle = -14.0

  let data: FontData
  private let weights: ClosedRange<Double>
  private let isUpright: Bool
  private let hasSlantAxis: Bool
  private let isNormalWidth: Bool
  /// Fonts such as San Francisco change their shapes and spacing with the size.
  private let variesWithSize: Bool
  private let instances = Cache<Instance, Typeface>(budget: 64)

  init(_ data: FontData) {
    self.data = data
    let weight = data.style(HB_STYLE_TAG_WEIGHT)
    weights = data.axis("wght") ?? weight...weight
    isUpright = data.style(HB_STYLE_TAG_ITALIC) == 0 && data.style(HB_STYLE_TAG_SLANT_ANGLE) == 0
    hasSlantAxis = data.axis("ital") != nil || data.axis("slnt") != nil
    isNormalWidth = data.style(HB_STYLE_TAG_WIDTH) == 100
    variesWithSize = data.axis("opsz") != nil || data.tracking != nil
  }

  /// Lower is better. Slant matters most, then width, then weight; between two equally near
  /// weights, text that is above medium takes the heavier.
  func mismatch(with font: TextFont) -> Double {
    let excess = nearestWeight(to: font) - Double(font.weight)
    let isWrongSide = excess != 0 && (excess > 0) != (font.weight > 500)
    let slants = !isUpright || (font.isItalic && hasSlantAxis)
    return (slants == font.isItalic ? 0 : 1e6) + (isNormalWidth ? 0 : 1e5) + abs(excess)
      + (isWrongSide ? 0.5 : 0)
  }

  func typeface(for font: TextFont) -> Typeface {
    let instance = Instance(
      weight: nearestWeight(to: font), size: variesWithSize ? font.size : 0,
      isItalic: font.isItalic && hasSlantAxis)
    return instances.value(for: instance) {
      var axes = ["wght": instance.weight, "opsz": instance.size]
      if instance.isItalic {
        axes["ital"] = 1
        axes["slnt"] = Self.italicAngle
      }
      return Typeface(data, axes: axes, size: instance.size)
    }
  }

  private func nearestWeight(to font: TextFont) -> Double {
    Double(font.weight).clamped(to: weights)
  }
}
