import AlertShotCGIF
import AlertShotCodecs
import AlertShotCore
import AlertShotGeometry

/// The changed rectangle of one frame: its image descriptor and its LZW data.
struct GIFImage: Sendable {
  let bytes: [UInt8]
  let hasTransparency: Bool

  private final class Sink {
    var bytes: [UInt8] = []
  }

  static func encode(_ raster: IndexedFrame, after earlier: IndexedFrame?) throws -> GIFImage {
    let rect = raster.patch(over: earlier)
    let bytes = try compress(rect) { y, line in
      raster.withRow(y) { line.update(from: $0 + rect.x, count: rect.width) }
      earlier?.withRow(y) { clearUnchanged(line, old: $0 + rect.x, count: rect.width) }
    }
    return GIFImage(bytes: bytes, hasTransparency: earlier != nil)
  }

  /// Short gaps are left alone: scattered transparency only adds noise for LZW to store.
  private static func clearUnchanged(
    _ line: UnsafeMutablePointer<UInt8>, old: UnsafePointer<UInt8>, count: Int
  ) {
    var start = 0
    for x in 0...count where x == count || line[x] != old[x] {
      if x - start >= 8 {
        (line + start).update(repeating: Palette.transparentIndex, count: x - start)
      }
      start = x + 1
    }
  }

  /// Each frame goes through an encoder of its own, so that frames can share the cores.
  private static func compress(
    _ rect: PixelRect, row: (Int, UnsafeMutablePointer<UInt8>) -> Void
  ) throws -> [UInt8] {
    let sink = Sink()
    let collect: OutputFunc = { gif, bytes, count in
      guard let sink = gif?.pointee.UserData else { return 0 }
      Unmanaged<Sink>.fromOpaque(sink).takeUnretainedValue().bytes += UnsafeBufferPointer(
        start: bytes, count: Int(count))
      return count
    }
    guard let gif = EGifOpen(Unmanaged.passUnretained(sink).toOpaque(), collect, nil) else {
      throw AlertShotError.outOfMemory
    }
    defer { withExtendedLifetime(sink) { _ = EGifCloseFile(gif, nil) } }
    func check(_ status: Int32) throws {
      guard status == GIF_OK else { throw AlertShotError.outOfMemory }
    }
    // The encoder needs a screen only to learn that an index has 8 bits.
    let colors = GifMakeMapObject(256, nil)
    defer { GifFreeMapObject(colors) }
    try check(EGifPutScreenDesc(gif, Int32(rect.maxX), Int32(rect.maxY), 8, 0, colors))
    sink.bytes = []
    try check(
      EGifPutImageDesc(
        gif, Int32(rect.x), Int32(rect.y), Int32(rect.width), Int32(rect.height), false, nil))
    var line = [UInt8](repeating: 0, count: rect.width)
    for y in rect.rows {
      row(y, &line)
      try check(EGifPutLine(gif, &line, Int32(rect.width)))
    }
    return sink.bytes
  }
}
