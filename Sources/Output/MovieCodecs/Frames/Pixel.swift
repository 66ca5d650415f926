/// 8-bit sRGB with straight alpha. Its bytes in memory are R, G, B, A on a little-endian machine.
struct Pixel: Hashable, Sendable {
  var bits: UInt32

  static var clear: Pixel { Pixel(bits: 0) }

  @inline(__always) var red: Int32 { Int32(bits & 0xFF) }
  @inline(__always) var green: Int32 { Int32(bits >> 8 & 0xFF) }
  @inline(__always) var blue: Int32 { Int32(bits >> 16 & 0xFF) }
  @inline(__always) var alpha: Int32 { Int32(bits >> 24) }
  @inline(__always) var isOpaque: Bool { bits >= 0xFF00_0000 }

  /// This pixel blended over an opaque one.
  @inline(__always) func over(_ back: Pixel) -> Pixel {
    @inline(__always) func mix(_ front: Int32, _ back: Int32) -> Int32 {
      (front &* alpha &+ back &* (255 &- alpha) &+ 127) / 255
    }
    return Pixel(
      red: mix(red, back.red), green: mix(green, back.green), blue: mix(blue, back.blue))
  }

  /// The largest difference in red, green or blue.
  @inline(__always) func distance(to other: Pixel) -> UInt32 {
    max(
      (red &- other.red).magnitude, (green &- other.green).magnitude, (blue &- other.blue).magnitude
    )
  }
}

extension Pixel {
  /// An opaque pixel, from values of 0 to 255.
  @inline(__always) init(red: Int32, green: Int32, blue: Int32) {
    bits = UInt32(truncatingIfNeeded: red | green << 8 | blue << 16) | 0xFF00_0000
  }

  init(_ color: SIMD3<UInt8>) {
    self.init(red: Int32(color.x), green: Int32(color.y), blue: Int32(color.z))
  }
}
