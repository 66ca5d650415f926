import AlertShotCodecs
import AlertShotCore
import AlertShotPixel

/// Draws each colour as a fixed pattern of the two palette colours that it lies between.
struct Dither {
  private struct Mix {
    var color = Pixel.clear
    var near: UInt8 = 0
    var far: UInt8 = 0
    /// How many of the pattern's 16 places take the far colour.
    var share: UInt8 = 0
  }

  /// Bayer's matrix, by rows.
  private static let pattern: [UInt8] = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5]
  private static var memoBits: UInt32 { 17 }
  /// Colours further apart than this, out of 255, look like speckles when they are mixed.
  private static var widestGap: UInt32 { 64 }

  private let palette: Palette

  init(_ palette: Palette) {
    self.palette = palette
  }

  func indices(of picture: Bitmap) -> IndexedFrame {
    let memo = Scratch(repeating: Mix(), count: 1 << Int(Self.memoBits))
    defer { withExtendedLifetime(memo) {} }
    let mixes = memo.start
    let pattern = Self.pattern
    let indices = [UInt8](count: picture.width * picture.height) { indices in
      for y in 0..<picture.height {
        let output = indices + y * picture.width
        picture.withRow(y) { row in
          for x in 0..<picture.width {
            let slot = mixes + Int((row[x].word &* 0x9E37_79B1) >> (32 - Self.memoBits))
            if slot.pointee.color != row[x] { slot.pointee = mix(for: row[x]) }
            let isFar = pattern[(y & 3) << 2 | x & 3] < slot.pointee.share
            output[x] = isFar ? slot.pointee.far : slot.pointee.near
          }
        }
      }
    }
    return IndexedFrame(width: picture.width, height: picture.height, bytes: indices)
  }

  private func mix(for color: Pixel) -> Mix {
    func vector(_ pixel: Pixel) -> SIMD3<Int32> { SIMD3(pixel.red, pixel.green, pixel.blue) }
    let near = palette.nearest(red: color.red, green: color.green, blue: color.blue)
    let error = vector(color) &- vector(palette.colors[near])
    let beyond = vector(color) &+ error &* 3
    let far = palette.nearest(red: beyond.x, green: beyond.y, blue: beyond.z)
    var mix = Mix(color: color, near: UInt8(near), far: UInt8(far))
    let gap = palette.colors[far].distance(to: palette.colors[near])
    guard gap > 0, gap <= Self.widestGap else { return mix }
    let line = vector(palette.colors[far]) &- vector(palette.colors[near])
    mix.share = UInt8(clamping: 16 * (error &* line).wrappedSum() / (line &* line).wrappedSum())
    return mix
  }
}
