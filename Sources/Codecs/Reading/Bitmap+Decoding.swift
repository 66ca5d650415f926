extension Bitmap {
  mutating func dropAlphaIfOpaque() {
    guard hasAlpha, isOpaque else { return }
    dropFourthChannel()
  }

  /// Packs four channels into three, in place.
  mutating func dropFourthChannel() {
    let count = width * height
    bytes.withUnsafeMutableBytes { bytes in
      guard let base = bytes.baseAddress else { return }
      for i in 0..<count {
        let pixel = base.loadUnaligned(fromByteOffset: i &* 4, as: UInt32.self)
        base.storeBytes(of: pixel, toByteOffset: i &* 3, as: UInt32.self)
      }
    }
    bytes.removeLast(count)
    self = Bitmap(width: width, height: height, hasAlpha: false, bytes: bytes)
  }

  /// For a bitmap that has alpha.
  package var isOpaque: Bool {
    bytes.withUnsafeBytes { bytes in
      guard let base = bytes.baseAddress else { return true }
      return (0..<height).allSatisfy { y in
        let row = base + y * bytesPerRow
        var common = UInt32.max
        for x in 0..<width { common &= row.loadUnaligned(fromByteOffset: x &* 4, as: UInt32.self) }
        return UInt32(littleEndian: common) >> 24 == 255
      }
    }
  }

  /// CgBI files hold blue first, multiplied by alpha.
  mutating func undoPremultipliedBGR() {
    for i in stride(from: 0, to: bytes.count, by: channels) {
      bytes.swapAt(i, i + 2)
      guard hasAlpha, case let alpha = Int(bytes[i + 3]), alpha > 0, alpha < 255 else { continue }
      for j in i..<i + 3 { bytes[j] = UInt8(clamping: (Int(bytes[j]) * 255 + alpha / 2) / alpha) }
    }
  }
}
