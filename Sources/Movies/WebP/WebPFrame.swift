import AlertShotCWebP

/// The changed rectangle of one frame, compressed by libwebp.
struct WebPFrame: Sendable {
  static let longestSide = Int(WEBP_MAX_DIMENSION)

  let rect: PixelRect
  let hasAlpha: Bool
  /// The chunks that hold the pixels, without a file's header.
  let chunks: [UInt8]

  init(_ picture: any RowSource, after earlier: (any RowSource)?) throws {
    // The format places frames on even coordinates.
    let patch = picture.patch(over: earlier)
    rect = PixelRect(
      x: patch.x & ~1, y: patch.y & ~1, width: patch.width + patch.x & 1,
      height: patch.height + patch.y & 1)
    let file: [UInt8]
    (file, hasAlpha) = try Self.encode(picture, in: rect)
    let isExtended = file.dropFirst(12).starts(with: "VP8X".utf8)
    chunks = Array(file.dropFirst(isExtended ? 30 : 12))
  }

  /// Flat artwork, where nearly every pixel repeats a neighbour, is sharper and no larger lossless.
  private static func isFlat(_ picture: Bitmap, in rect: PixelRect) -> Bool {
    var novel = 0
    for y in 1..<rect.height {
      picture.withRow(y) { row in
        for x in rect.x + 1..<rect.maxX {
          novel &+= row[x] != row[x &- 1] && row[x] != row[x &- picture.width] ? 1 : 0
        }
      }
    }
    return novel * 20 < rect.width * rect.height
  }

  private static func encode(_ source: any RowSource, in rect: PixelRect) throws
    -> (file: [UInt8], hasAlpha: Bool)
  {
    var config = WebPConfig()
    var picture = WebPPicture()
    let writer = Scratch(repeating: WebPMemoryWriter(), count: 1)
    WebPMemoryWriterInit(writer.start)
    defer {
      WebPPictureFree(&picture)
      withExtendedLifetime(writer) { WebPMemoryWriterClear($0.start) }
    }
    guard WebPConfigInit(&config) != 0, WebPPictureInit(&picture) != 0 else {
      throw AlertShotError("the installed libwebp is not the one built against; build again")
    }
    picture.width = Int32(rect.width)
    picture.height = Int32(rect.height)
    picture.writer = WebPMemoryWrite
    picture.custom_ptr = UnsafeMutableRawPointer(writer.start)
    guard load(Bitmap(frame: source, rows: rect.rows), in: rect, into: &picture) else {
      throw AlertShotError.outOfMemory
    }
    let hasAlpha = WebPPictureHasTransparency(&picture) != 0
    let isLossless = picture.use_argb != 0
    // Without loss, `quality` is the effort spent.
    config.lossless = picture.use_argb
    config.quality = isLossless ? 25 : 90
    config.method = isLossless ? 1 : 2
    guard WebPEncode(&config, &picture) != 0 else {
      throw AlertShotError(
        .pastLimit, "this frame is too large for WebP; use a smaller scale, or APNG")
    }
    let file = UnsafeBufferPointer(
      start: writer.start.pointee.mem, count: writer.start.pointee.size)
    return (Array(file), hasAlpha)
  }

  /// `rows` are those of `rect`. They are let go before libwebp takes its own memory.
  private static func load(_ rows: Bitmap, in rect: PixelRect, into picture: inout WebPPicture)
    -> Bool
  {
    picture.use_argb = isFlat(rows, in: rect) ? 1 : 0
    return rows.withRow(0) {
      let bytes = UnsafeRawPointer($0 + rect.x).assumingMemoryBound(to: UInt8.self)
      return WebPPictureImportRGBA(&picture, bytes, Int32(rows.width * 4)) != 0
    }
  }
}
