/// Arithmetic on one channel at a time, for the encoders of movies.
extension Pixel {
  @inlinable @inline(__always) package static var clear: Pixel { Pixel(word: 0) }

  /// An opaque pixel, from values of 0 to 255.
  @inlinable @inline(__always)
  package init(red: Int32, green: Int32, blue: Int32) {
    self.init(word: UInt32(truncatingIfNeeded: red | green << 8 | blue << 16) | 0xFF00_0000)
  }

  @inlinable @inline(__always) package var red: Int32 { Int32(self[0]) }
  @inlinable @inline(__always) package var green: Int32 { Int32(self[1]) }
  @inlinable @inline(__always) package var blue: Int32 { Int32(self[2]) }
  @inlinable @inline(__always) package var isOpaque: Bool { word >= 0xFF00_0000 }

  /// This pixel, whose alpha is straight, blended over an opaque one.
  @inlinable @inline(__always)
  package func straight(over back: Pixel) -> Pixel {
    let alpha = Int32(alpha)
    @inline(__always) func mix(_ front: Int32, _ back: Int32) -> Int32 {
      (front &* alpha &+ back &* (255 &- alpha) &+ 127) / 255
    }
    return Pixel(
      red: mix(red, back.red), green: mix(green, back.green), blue: mix(blue, back.blue))
  }

  /// The largest difference in red, green or blue.
  @inlinable @inline(__always)
  package func distance(to other: Pixel) -> UInt32 {
    max(
      (red &- other.red).magnitude, (green &- other.green).magnitude, (blue &- other.blue).magnitude
    )
  }
}
