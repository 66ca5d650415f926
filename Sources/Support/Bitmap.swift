/// Pixels in memory: 8-bit sRGB, rows from the top with no padding, and straight alpha.
package struct Bitmap: Hashable, Sendable {
  package let width: Int
  package let height: Int
  /// Whether a pixel is R, G, B, A rather than R, G, B.
  package let hasAlpha: Bool
  package var bytes: [UInt8]

  /// `bytes` holds exactly `width * height * channels` values.
  package init(width: Int, height: Int, hasAlpha: Bool, bytes: [UInt8]) {
    self.width = width
    self.height = height
    self.hasAlpha = hasAlpha
    self.bytes = bytes
  }

  /// Reads every row of `source`.
  package init(_ source: some RowSource) {
    let count = source.bytesPerRow * source.height
    let bytes = [UInt8](unsafeUninitializedCapacity: count) { buffer, filled in
      if let base = buffer.baseAddress { source.read(rows: 0..<source.height, into: base) }
      filled = count
    }
    self.init(width: source.width, height: source.height, hasAlpha: source.hasAlpha, bytes: bytes)
  }

  /// The same picture with four channels.
  package var withAlpha: Bitmap {
    guard !hasAlpha else { return self }
    var wide = [UInt8](repeating: 255, count: width * height * 4)
    for index in bytes.indices { wide[index / 3 * 4 + index % 3] = bytes[index] }
    return Bitmap(width: width, height: height, hasAlpha: true, bytes: wide)
  }

  /// R, G, B and A of a pixel inside the bitmap.
  package subscript(x: Int, y: Int) -> SIMD4<UInt8> {
    let i = (y * width + x) * channels
    return SIMD4(bytes[i], bytes[i + 1], bytes[i + 2], hasAlpha ? bytes[i + 3] : 255)
  }
}

extension Bitmap: RowSource {
  package func read(rows: Range<Int>, into destination: UnsafeMutablePointer<UInt8>) {
    bytes.withUnsafeBufferPointer { source in
      guard let base = source.baseAddress else { return }
      destination.update(
        from: base + rows.lowerBound * bytesPerRow, count: rows.count * bytesPerRow)
    }
  }
}
