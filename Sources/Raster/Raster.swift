/// Pixels ready to be composited: 8-bit sRGB, either R, G, B or premultiplied R, G, B, A.
package struct Raster: Sendable {
  package let width: Int
  package let height: Int
  package let channels: Int
  /// Bytes from one row to the next. A flat colour stores one row, and has a stride of 0.
  package let stride: Int
  package var bytes: [UInt8]

  package init(width: Int, height: Int, channels: Int, bytes: [UInt8]) {
    self.width = width
    self.height = height
    self.channels = channels
    stride = width * channels
    self.bytes = bytes
  }

  /// `fill` writes every byte.
  package init(width: Int, height: Int, channels: Int, fill: (UnsafeMutablePointer<UInt8>) -> Void)
  {
    let count = width * height * channels
    let bytes = [UInt8](unsafeUninitializedCapacity: count) { buffer, filled in
      buffer.baseAddress.map(fill)
      filled = count
    }
    self.init(width: width, height: height, channels: channels, bytes: bytes)
  }

  package init(_ color: RGBA, width: Int, height: Int) {
    self.width = width
    self.height = height
    channels = color.alpha < 1 ? 4 : 3
    stride = 0
    bytes = Pixel.row(of: Pixel(color), count: width, channels: channels)
  }

  /// An opaque bitmap shares its bytes.
  package init(_ bitmap: Bitmap) {
    self.init(
      width: bitmap.width, height: bitmap.height, channels: bitmap.channels, bytes: bitmap.bytes)
    guard bitmap.hasAlpha else { return }
    updatePixels { Pixel(word: $0.word | 0xFF00_0000).scaled(by: $0.alpha) }
  }

  package var isFlat: Bool { stride == 0 }
  package var bounds: PixelRect { PixelRect(x: 0, y: 0, width: width, height: height) }

  /// Calls `body` with the first byte.
  @inline(__always)
  package func withPixels(_ body: (UnsafePointer<UInt8>) -> Void) {
    bytes.withUnsafeBufferPointer { $0.baseAddress.map(body) } ?? ()
  }

  /// The same picture with `channels` channels. Dropping alpha lays it over `matte`.
  package func converted(channels target: Int, matte: RGBA = .black) -> Raster {
    if target == channels, !isFlat { return self }
    let ground = Pixel.row(of: Pixel(target == 4 ? .clear : matte), count: width, channels: target)
    return Raster(width: width, height: height, channels: target) { output in
      withPixels { input in
        for y in 0..<height {
          let row = PixelRow(output + y * width * target, count: width, channels: target)
          row.start.update(from: ground, count: ground.count)
          row.blend(input + y * stride, channels: channels, opacity: 255)
        }
      }
    }
  }

  /// `share` of the way to `other`, which has the same size and channels. Neither is flat.
  package func mixed(with other: Raster, share: Double) -> Raster {
    Raster(width: width, height: height, channels: channels) { output in
      PixelRow(output, count: width * height, channels: channels)
        .mix(bytes, other.bytes, weight: UInt16(Int(saturating: share * 256).clamped(to: 0...256)))
    }
  }

  /// Swaps the first and third channel.
  package mutating func swapRedAndBlue() {
    updatePixels { Pixel(word: $0.word & 0xFF00_FF00 | $0[2] | $0[0] << 16) }
  }

  /// Each square of `cell` pixels averaged into one. Squares at the far edges may be smaller.
  package func reduced(by cell: Int) -> Raster {
    let columns = (width + cell - 1) / cell
    let rows = (height + cell - 1) / cell
    let count = width * channels
    let sums = UnsafeMutablePointer<UInt16>.allocate(capacity: count)
    defer { sums.deallocate() }
    return Raster(width: columns, height: rows, channels: channels) { output in
      withPixels { input in
        for row in 0..<rows {
          let lines = min(cell, height - row * cell)
          if isFlat, row > 0 {
            (output + row * columns * channels).update(from: output, count: columns * channels)
            continue
          }
          sums.initialize(repeating: 0, count: count)
          for line in 0..<lines {
            let source = input + (row * cell + line) * stride
            for index in 0..<count { sums[index] &+= UInt16(source[index]) }
          }
          for column in 0..<columns {
            let span = min(cell, width - column * cell)
            let area = UInt32(span * lines)
            for channel in 0..<channels {
              let first = sums + column * cell * channels + channel
              var total = area / 2
              for step in 0..<span { total &+= UInt32(first[step &* channels]) }
              output[(row * columns + column) * channels + channel] = UInt8(
                truncatingIfNeeded: total / area)
            }
          }
        }
      }
    }
  }

  /// `color`, wherever and as far as this picture is opaque.
  package func silhouette(_ color: RGBA) -> Raster {
    let ink = Pixel(color)
    var result = converted(channels: 4)
    result.updatePixels { ink.scaled(by: $0.alpha) }
    return result
  }

  /// Turns `tint`, and its anti-aliased blends with any grey, into `replacement`.
  package func replacing(tint: RGBA, with replacement: RGBA) -> Raster {
    func vector(_ color: RGBA) -> SIMD3<Float> {
      SIMD3(SIMD3(color.red, color.green, color.blue) * 255)
    }
    func chroma(_ color: SIMD3<Float>) -> SIMD3<Float> { color - color.sum() / 3 }
    let from = vector(tint)
    let change = vector(replacement) - vector(tint)
    let hue = chroma(from)
    let strength = (hue * hue).sum()
    guard strength > 100 else { return self }
    var result = self
    result.updatePixels { pixel in
      let color = SIMD3(Float(pixel[0]), Float(pixel[1]), Float(pixel[2]))
      let share = (chroma(color) * hue).sum() / strength
      let stray = chroma(color) - hue * share
      let grey = (color - from * share).sum() / 3
      guard share > 0.02, (stray * stray).sum() < 16, grey > -4, grey < 255 * (1 - share) + 4
      else { return pixel }
      let dimmed = color + change * share + 0.5
      return (0..<3).reduce(Pixel(word: pixel.word & 0xFF00_0000)) {
        Pixel(word: $0.word | UInt32(min(max(dimmed[$1], 0), Float(pixel.alpha))) << (8 * $1))
      }
    }
    return result
  }

  @inline(__always)
  private mutating func updatePixels(_ change: (Pixel) -> Pixel) {
    let channels = channels
    bytes.withUnsafeMutableBufferPointer { buffer in
      guard let first = buffer.baseAddress else { return }
      for index in 0..<buffer.count / channels {
        let place = first + index * channels
        change(Pixel(place, channels: channels)).store(to: place, channels: channels)
      }
    }
  }
}
