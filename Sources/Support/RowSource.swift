/// An image that makes its rows on demand, in any order and on any thread, so that it can be
/// encoded or compared a band at a time without ever being whole in memory.
package protocol RowSource: Sendable {
  var width: Int { get }
  var height: Int { get }
  /// Whether a pixel is R, G, B and straight A rather than R, G, B.
  var hasAlpha: Bool { get }

  /// Writes `rows.count * bytesPerRow` bytes of 8-bit sRGB.
  func read(rows: Range<Int>, into destination: UnsafeMutablePointer<UInt8>)

  /// Names the pixels of `rows`, where other images are likely to share them. Within a process,
  /// equal keys for equal `rows` promise equal bytes. `nil` promises nothing.
  func reuseKey(rows: Range<Int>) -> ReuseKey?
}

extension RowSource {
  package var channels: Int { hasAlpha ? 4 : 3 }
  package var bounds: PixelRect { PixelRect(x: 0, y: 0, width: width, height: height) }
  package var bytesPerRow: Int { width * channels }

  package func reuseKey(rows: Range<Int>) -> ReuseKey? { nil }
}
