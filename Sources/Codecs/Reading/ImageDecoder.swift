/// Reads PNG and JPEG files into upright 8-bit sRGB pixels.
package enum ImageDecoder {
  /// The result has alpha only if some pixel is not opaque. `file` words the errors.
  /// Without `convertsColor`, an embedded colour profile is ignored.
  package static func decode(_ bytes: [UInt8], file: String, convertsColor: Bool = true) throws
    -> Bitmap
  {
    try open(bytes, file: file).pixels(convertsColor: convertsColor)
  }

  /// The upright size in pixels, from the header alone.
  package static func size(of bytes: [UInt8], file: String) throws -> (width: Int, height: Int) {
    try open(bytes, file: file).size
  }

  /// Whether this is an animated PNG, of which `decode` gives only the first frame.
  package static func isAnimated(_ bytes: [UInt8]) -> Bool {
    !PNGChunks(bytes)["acTL"].isEmpty
  }

  private static func open(_ bytes: [UInt8], file: String) throws -> any ImageFile {
    if bytes.starts(with: PNGChunk.signature) { return try PNGFile(bytes, name: file) }
    if bytes.starts(with: [0xFF, 0xD8, 0xFF]) { return try JPEGFile(bytes, name: file) }
    throw AlertShotError(ForeignFile.complaint(about: bytes), file: file)
  }
}
