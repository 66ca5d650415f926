/// A run of pixels that is being composited: R, G, B, or premultiplied R, G, B, A.
/// The loops over bytes are written so that the compiler vectorises them.
struct PixelRow {
  let start: UnsafeMutablePointer<UInt8>
  let count: Int
  let channels: Int

  init(_ start: UnsafeMutablePointer<UInt8>, count: Int, channels: Int) {
    self.start = start
    self.count = count
    self.channels = channels
  }

  var byteCount: Int { count * channels }

  subscript(columns: Range<Int>) -> PixelRow {
    PixelRow(start + columns.lowerBound * channels, count: columns.count, channels: channels)
  }

  /// Sets each byte to `source * keep / 256 + add`, where `add` is in 256ths. `source` may be
  /// this row itself.
  func tint(_ source: UnsafePointer<UInt8>, keep: UInt16, add: UnsafePointer<UInt16>) {
    let (output, total) = (start, byteCount)
    var index = 0
    while index &+ 16 <= total {
      let bytes = UnsafeRawPointer(source + index).loadUnaligned(as: SIMD16<UInt8>.self)
      let offsets = UnsafeRawPointer(add + index).loadUnaligned(as: SIMD16<UInt16>.self)
      let sums = SIMD16<UInt16>(truncatingIfNeeded: bytes) &* keep &+ offsets
      UnsafeMutableRawPointer(output + index).storeBytes(
        of: SIMD16<UInt8>(truncatingIfNeeded: sums &>> 8), as: SIMD16<UInt8>.self)
      index &+= 16
    }
    for index in index..<total {
      output[index] = UInt8(truncatingIfNeeded: (UInt16(source[index]) &* keep &+ add[index]) >> 8)
    }
  }

  /// Sets each byte to `weight` / 256 of the way from `a` to `b`. Either may be this row itself.
  func mix(_ a: UnsafePointer<UInt8>, _ b: UnsafePointer<UInt8>, weight: UInt16) {
    let (output, total, keep) = (start, byteCount, 256 &- weight)
    var index = 0
    while index &+ 16 <= total {
      let first = UnsafeRawPointer(a + index).loadUnaligned(as: SIMD16<UInt8>.self)
      let second = UnsafeRawPointer(b + index).loadUnaligned(as: SIMD16<UInt8>.self)
      let kept = SIMD16<UInt16>(truncatingIfNeeded: first) &* keep &+ 128
      let sums = kept &+ SIMD16<UInt16>(truncatingIfNeeded: second) &* weight
      UnsafeMutableRawPointer(output + index).storeBytes(
        of: SIMD16<UInt8>(truncatingIfNeeded: sums &>> 8), as: SIMD16<UInt8>.self)
      index &+= 16
    }
    for index in index..<total {
      let sum = UInt16(a[index]) &* keep &+ UInt16(b[index]) &* weight &+ 128
      output[index] = UInt8(truncatingIfNeeded: sum >> 8)
    }
  }

  /// Paints `count` pixels of `source` over this row. `opacity` runs from 0 to 255.
  func blend(_ source: UnsafePointer<UInt8>, channels sourceChannels: Int, opacity: UInt32) {
    switch (sourceChannels, channels) {
    case (3, 3) where opacity == 255: start.update(from: source, count: byteCount)
    case (3, 3): mix(start, source, weight: UInt16(opacity + opacity >> 7))
    case (3, _): blend(source, from: 3, to: 4, opacity: opacity)
    case (_, 3): blend(source, from: 4, to: 3, opacity: opacity)
    default: blend(source, from: 4, to: 4, opacity: opacity)
    }
  }

  /// Turns premultiplied alpha into straight alpha.
  func unpremultiply() {
    guard channels == 4 else { return }
    var known = (premultiplied: UInt32(0), straight: Pixel(word: 0))
    for index in 0..<count {
      let pixel = Pixel(start + index &* 4, channels: 4)
      if pixel.alpha == 255 { continue }
      if pixel.word != known.premultiplied {
        var word = pixel.alpha << 24
        for channel in 0..<3 where pixel.alpha > 0 {
          word |=
            min(255, (pixel[channel] &* 255 &+ pixel.alpha / 2) / pixel.alpha) << (8 * channel)
        }
        known = (pixel.word, Pixel(word: word))
      }
      known.straight.store(to: start + index &* 4, channels: 4)
    }
  }

  /// Inlined into each call, so that the channel counts are constants in the loop.
  @inline(__always)
  private func blend(_ source: UnsafePointer<UInt8>, from: Int, to: Int, opacity: UInt32) {
    for index in 0..<count {
      var pixel = Pixel(source + index &* from, channels: from)
      if pixel.word == 0 { continue }
      let place = start + index &* to
      if opacity != 255 { pixel = pixel.scaled(by: opacity) }
      if pixel.alpha != 255 { pixel = pixel.over(Pixel(place, channels: to)) }
      pixel.store(to: place, channels: to)
    }
  }
}
