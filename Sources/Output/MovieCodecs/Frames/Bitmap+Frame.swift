import AlertShotCore
import AlertShotPixel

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

  /// With a `matte`, it is opaque.
  init(frame source: any RowSource, matte: Pixel? = nil) {
    self.init(width: source.width, height: source.height) { pixels in
      for top in stride(from: 0, to: source.height, by: 32) {
        source.read(
          rows: top..<min(top + 32, source.height), matte: matte, into: pixels + top * source.width)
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
      for i in (0..<count).reversed() {
        pixels[i].word = bytes.loadUnaligned(fromByteOffset: i &* 3, as: UInt32.self) | 0xFF00_0000
      }
    } else if let matte {
      for i in 0..<count where !pixels[i].isOpaque { pixels[i] = pixels[i].straight(over: matte) }
    } else {
      for i in 0..<count { pixels[i] = pixels[i].alpha == 0 ? .clear : pixels[i] }
    }
  }
}
