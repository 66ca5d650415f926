import AlertShotCore

/// Tells the pictures and movies that AlertShot wrote from any others.
///
/// A PNG has a note that says so. The other formats, and the PNGs of 1.0.0, are known by choices
/// that only our writers make together. A writer that changes those must add a mark.
package enum OwnPicture {
  /// Every format but PDF shows its maker within this many bytes.
  private static let headLength = 1 << 18

  /// An `OutputFile.Proof`.
  @Sendable package static func isOurs(_ path: String) -> Bool {
    let head = Files.head(of: path, count: headLength)
    if head.starts(with: PNGChunk.signature) {
      return PNGNotes(in: head).areOurs || isUnmarkedPNG(path, head: head)
    }
    return isSVG(head) || isGIF(head) || isWebP(head) || isMP4(head) || isPDF(path, head: head)
  }

  /// Whether this is a PNG or an APNG just as 1.0.0 wrote it.
  package static func isUnmarkedPNG(_ path: String, head: [UInt8]) -> Bool {
    let chunks = PNGChunk.leading(in: head)
    guard chunks.count > 2, chunks[1].contents == [0], let pixels = chunks.last else {
      return false
    }
    switch chunks.map(\.type) {
    case ["IHDR", "sRGB", "acTL", "fcTL", "IDAT"]: return head.matches("\u{8}\u{6}", at: 24)
    case ["IHDR", "sRGB", "IDAT"]:
      // The fast form has zlib's header in a chunk by itself. The small one has nothing special
      // about it, but making it again gives the same bytes.
      return pixels.contents.elementsEqual(PNGChunk.zlibHeader) || isCompact(path)
    default: return false
    }
  }

  private static func isCompact(_ path: String) -> Bool {
    guard let bytes = try? Files.read(path, limit: Limits.imageFileBytes, kind: "image"),
      let stream = PNGChunk.leading(in: bytes).last?.contents,
      stream.endIndex + 4 + PNGChunk.end.count == bytes.count,
      let image = try? ImageDecoder.decode(bytes, file: path, convertsColor: false)
    else { return false }
    let hasAlpha = bytes.matches("\u{6}", at: 25)
    let stored = hasAlpha ? image.withAlpha : image
    return (try? CompactImageData.make(stored))?.elementsEqual(stream) == true
  }

  private static func isSVG(_ head: [UInt8]) -> Bool {
    let opening = head.prefix { $0 != UInt8(ascii: "\n") }
    return head.matches(
      #"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="#)
      && head.matches(" role=\"img\">\n<title>", at: max(0, opening.count - 12))
  }

  /// The first frame is opaque, yet names our transparent index.
  private static func isGIF(_ head: [UInt8]) -> Bool {
    let paletteEnd = 13 + 768
    let control = paletteEnd + (head.matches("NETSCAPE2.0", at: paletteEnd + 3) ? 19 : 0)
    return head.matches("GIF89a") && head.number(at: 10, size: 3) == 0xF7_0000
      && head.number(at: control, size: 4) == 0x21F9_0404
      && head.number(at: control + 6, size: 2) == 0xFF00
  }

  /// The background is clear, and no frame blends.
  private static func isWebP(_ head: [UInt8]) -> Bool {
    guard head.matches("WEBPVP8X", at: 8), head.matches("ANIM\u{6}\0\0\0\0\0\0\0", at: 30) else {
      return false
    }
    var offset = 44
    while let flags = head.number(at: offset + 23, size: 1) {
      guard head.matches("ANMF", at: offset), flags == 0x02 else { return false }
      offset += 8 + (head.number(at: offset + 4, size: 4, isBigEndian: false) ?? 0)
    }
    return offset > 44
  }

  /// x264 lists its settings, and ffmpeg was told to leave out its own name.
  private static func isMP4(_ head: [UInt8]) -> Bool {
    head.matches("ftypisom", at: 4) && head.matches("moov", at: 36) && !head.holds("Lavf")
      && [" subme=2 ", " threads=4 ", " crf=18.0 "].allSatisfy(head.holds)
  }

  private static func isPDF(_ path: String, head: [UInt8]) -> Bool {
    guard head.matches("%PDF"),
      let bytes = try? Files.read(path, limit: Limits.imageFileBytes, kind: "image")
    else { return false }
    return bytes.holds("/Producer (cairo")
      && ["(", "(D:"].contains { bytes.holds("/CreationDate \($0)20000101000000Z)") }
  }
}
