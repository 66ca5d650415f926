/// A movie's bitmaps always have alpha.
extension Bitmap: WholeFrame {
  typealias Element = Pixel

  /// A bitmap whose every pixel `fill` writes.
  init(width: Int, height: Int, fill: (UnsafeMutablePointer<Pixel>) -> Void) {
    let count = width * height
    let bytes = [UInt8](unsafeUninitializedCapacity: count * 4) { buffer, filled in
      buffer.baseAddress?.withMemoryRebound(to: Pixel.self, capacity: count, fill)
      filled = count * 4
    }
    self.init(width: width, height: height, hasAlpha: true, bytes: bytes)
  }

  /// Some rows of a frame. With a `matte`, they are opaque.
  init(frame source: any RowSource, rows: Range<Int>, matte: Pixel? = nil) {
    self.init(width: source.width, height: rows.count) { pixels in
      for top in stride(from: rows.lowerBound, to: rows.upperBound, by: 32) {
        source.read(
          rows: top..<min(top + 32, rows.upperBound), matte: matte,
          into: pixels + (top - rows.lowerBound) * source.width)
      }
    }
  }
}

extension RowSource {
  /// Reads rows as pixels. Clear ones lose their colour, so that equal looks are equal bits.
  func read(rows: Range<Int>, matte: Pixel? = nil, into pixels: UnsafeMutablePointer<Pixel>) {
    let count = rows.count * width
    let bytes = UnsafeMutableRawPointer(pixels)
    read(rows: rows, into: bytes.assumingMemoryBound(to: UInt8.self))
    if !hasAlpha {
      // Spread from the end, so that no pixel is overwritten before it is read.
      @inline(__always) func word(_ i: Int) -> UInt32 {
        bytes.loadUnaligned(fromByteOffset: i &* 3, as: UInt32.self)
      }
      var end = count
      while end >= 4 {
        end &-= 4
        let four = SIMD4(word(end), word(end &+ 1), word(end &+ 2), word(end &+ 3)) | 0xFF00_0000
        bytes.storeBytes(of: four, toByteOffset: end &* 4, as: SIMD4<UInt32>.self)
      }
      for i in (0..<end).reversed() { pixels[i].word = word(i) | 0xFF00_0000 }
    } else if let matte {
      for i in 0..<count where !pixels[i].isOpaque { pixels[i] = pixels[i].straight(over: matte) }
    } else {
      for i in 0..<count { pixels[i] = pixels[i].alpha == 0 ? .clear : pixels[i] }
    }
  }
}
