/// The changed rectangle of one frame: its image descriptor and its LZW data.
struct GIFImage: Sendable {
  let bytes: [UInt8]
  let hasTransparency: Bool

  /// Shorter gaps are left alone: scattered transparency only adds noise for LZW to store.
  private static var shortestGap: Int { 8 }

  init(_ frame: IndexedFrame, after earlier: IndexedFrame?) {
    let whole = PixelRect(x: 0, y: 0, width: frame.width, height: frame.height)
    let rect = earlier.map { frame.difference(from: $0) ?? .onePixel } ?? whole
    let coder = LZWCoder()
    var line = [UInt8](repeating: 0, count: rect.width)
    for y in rect.rows {
      line.withUnsafeMutableBufferPointer { line in
        guard let start = line.baseAddress else { return }
        frame.withRow(y) { start.update(from: $0 + rect.x, count: rect.width) }
        earlier?.withRow(y) { Self.clearUnchanged(start, old: $0 + rect.x, count: rect.width) }
        coder.add(start, count: rect.width)
      }
    }
    let place = [rect.x, rect.y, rect.width, rect.height].flatMap {
      [UInt8].littleEndian($0, size: 2)
    }
    bytes = [0x2C] + place + [0] + coder.finish()
    hasTransparency = earlier != nil
  }

  /// A gap that is long enough holds four equal bytes at a multiple of four, so only those are
  /// looked for.
  private static func clearUnchanged(
    _ line: UnsafeMutablePointer<UInt8>, old: UnsafePointer<UInt8>, count: Int
  ) {
    @inline(__always) func areEqual(fourAt x: Int) -> Bool {
      UnsafeRawPointer(line + x).loadUnaligned(as: UInt32.self)
        == UnsafeRawPointer(old + x).loadUnaligned(as: UInt32.self)
    }
    var x = 0
    while x &+ 4 <= count {
      guard areEqual(fourAt: x) else {
        x &+= 4
        continue
      }
      var start = x
      while start > 0, line[start &- 1] == old[start &- 1] { start &-= 1 }
      while x &+ 4 <= count, areEqual(fourAt: x) { x &+= 4 }
      var end = x
      while end < count, line[end] == old[end] { end &+= 1 }
      if end &- start >= shortestGap {
        (line + start).update(repeating: Palette.transparentIndex, count: end &- start)
      }
    }
  }
}
