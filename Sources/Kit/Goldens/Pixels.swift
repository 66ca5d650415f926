/// Loops over rows of packed pixels, each R, G, B, A from its low byte up. They have no branches
/// and no overflow checks, so that the compiler turns them into vector code.
enum Pixels {
  /// Packs the first `count` pixels of a row of `bitmap`.
  static func load(
    row: Int, of bitmap: Bitmap, count: Int, into packed: UnsafeMutablePointer<UInt32>
  ) {
    bitmap.bytes.withUnsafeBytes { bytes in
      guard count > 0, let start = bytes.baseAddress?.advanced(by: row * bitmap.bytesPerRow)
      else { return }
      if bitmap.hasAlpha {
        UnsafeMutableRawPointer(packed).copyMemory(from: start, byteCount: count * 4)
        return
      }
      for x in 0..<count - 1 {
        packed[x] = (start + x &* 3).loadUnaligned(as: UInt32.self) | 0xFF00_0000
      }
      // A four-byte read of the last pixel could run past the bitmap.
      packed[count - 1] = unsafeBitCast(bitmap[count - 1, row], to: UInt32.self)
    }
  }

  /// Whether a row is stored as the same bytes in both bitmaps.
  static func sameBytes(row: Int, _ a: Bitmap, _ b: Bitmap) -> Bool {
    guard a.hasAlpha == b.hasAlpha, a.width == b.width else { return false }
    let length = a.bytesPerRow
    return a.bytes.withUnsafeBytes { first in
      b.bytes.withUnsafeBytes { second in
        guard let first = first.baseAddress, let second = second.baseAddress else { return true }
        return memcmp(first + row * length, second + row * length, length) == 0
      }
    }
  }

  /// The largest channel difference of each pixel. A fully transparent pixel has no colour, so
  /// only its alpha is compared. Overwrites `a` and `b`.
  static func deltas(
    _ a: UnsafeMutablePointer<UInt32>, _ b: UnsafeMutablePointer<UInt32>, count: Int,
    into deltas: UnsafeMutablePointer<UInt8>
  ) {
    for x in 0..<count {
      let isClear = min(a[x] >> 24, b[x] >> 24) == 0
      let mask: UInt32 = isClear ? 0xFF00_0000 : .max
      a[x] &= mask
      b[x] &= mask
    }
    let first = UnsafeMutableRawPointer(a).assumingMemoryBound(to: UInt8.self)
    let second = UnsafeMutableRawPointer(b).assumingMemoryBound(to: UInt8.self)
    for i in 0..<count * 4 { first[i] = max(first[i], second[i]) &- min(first[i], second[i]) }
    for x in 0..<count {
      let i = x &* 4
      deltas[x] = max(max(first[i], first[i &+ 1]), max(first[i &+ 2], first[i &+ 3]))
    }
  }

  static func largest(_ values: UnsafePointer<UInt8>, count: Int) -> UInt8 {
    var largest: UInt8 = 0
    for x in 0..<count { largest = max(largest, values[x]) }
    return largest
  }

  /// Turns each delta into 1 if it is past `allowed`, and otherwise 0. Returns the number of ones.
  static func flag(_ deltas: UnsafeMutablePointer<UInt8>, count: Int, past allowed: UInt8) -> Int {
    var total: UInt32 = 0
    for x in 0..<count {
      let flag: UInt8 = deltas[x] > allowed ? 1 : 0
      deltas[x] = flag
      total &+= UInt32(flag)
    }
    return Int(total)
  }

  /// Writes each pixel as a pale RGB grey: its brightness at a quarter strength over white.
  static func fade(
    _ packed: UnsafeMutablePointer<UInt32>, count: Int, into rgb: UnsafeMutablePointer<UInt8>
  ) {
    for x in 0..<count {
      let pixel = packed[x]
      let red = pixel & 255
      let green = (pixel >> 8) & 255
      let blue = (pixel >> 16) & 255
      let brightness = (red &* 77 &+ green &* 150 &+ blue &* 29) >> 8
      packed[x] = 255 &- (((255 &- brightness) &* (pixel >> 24)) >> 10)
    }
    for x in 0..<count {
      let grey = UInt8(truncatingIfNeeded: packed[x])
      rgb[x &* 3] = grey
      rgb[x &* 3 &+ 1] = grey
      rgb[x &* 3 &+ 2] = grey
    }
  }
}
