import AlertShotSupport
import AlertShotTestSupport

extension Bitmap {
  /// One colour, of three or four channels.
  static func flat(_ color: [UInt8], width: Int = 8, height: Int = 6) -> Bitmap {
    Bitmap(
      width: width, height: height, hasAlpha: color.count == 4,
      bytes: Array(repeatElement(color, count: width * height).joined()))
  }

  /// Drawn from few values, so that equal, near and transparent pixels are all common.
  static func noise(width: Int, height: Int, using random: inout SeededRandom) -> Bitmap {
    let hasAlpha = random.pick([true, false])
    let bytes = (0..<width * height * (hasAlpha ? 4 : 3)).map { _ in
      random.pick([0, 250, 254, 255, 255, 255] as [UInt8])
    }
    return Bitmap(width: width, height: height, hasAlpha: hasAlpha, bytes: bytes)
  }

  func setting(x: Int, y: Int, to color: [UInt8]) -> Bitmap {
    var copy = self
    let start = (y * width + x) * channels
    copy.bytes.replaceSubrange(start..<start + channels, with: color)
    return copy
  }
}
