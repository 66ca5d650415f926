import AlertShotCore
import AlertShotPNGShim

/// A PNG, in its standard form or as Xcode rewrites it inside an app (CgBI).
struct PNGFile: ImageFile {
  let size: (width: Int, height: Int)
  private let bytes: [UInt8]
  private let name: String
  private let isCgBI: Bool
  private let depth: UInt8
  private let colorType: UInt8
  /// No interlacing, and the standard methods of compression and filtering.
  private let isSequential: Bool

  private static let profileLimit = 16 << 20

  init(_ bytes: [UInt8], name: String) throws {
    self.bytes = bytes
    self.name = name
    isCgBI = bytes.matches("CgBI", at: 12)
    let header = 16 + (isCgBI ? 12 + (bytes.number(at: 8, size: 4) ?? 0) : 0)
    guard bytes.count >= header + 13, let width = bytes.number(at: header, size: 4),
      let height = bytes.number(at: header + 4, size: 4)
    else { throw AlertShotError.truncated("PNG", file: name) }
    guard bytes.matches("\0\0\0\rIHDR", at: header - 8), width > 0, height > 0 else {
      throw AlertShotError.damaged("PNG", "its header is not valid", file: name)
    }
    try Limits.checkImage(width: width, height: height, file: name)
    size = (width, height)
    depth = bytes[header + 8]
    colorType = bytes[header + 9]
    isSequential = bytes.matches("\0\0\0", at: header + 10)
  }

  private var isTrueColor: Bool { colorType == 2 || colorType == 6 }

  private var unreadable: AlertShotError {
    .damaged("PNG", "its pixels cannot be decoded", file: name)
  }

  func pixels(convertsColor: Bool) throws -> Bitmap {
    let chunks = try PNGChunks(bytes, file: name)
    var bitmap: Bitmap
    if isCgBI {
      bitmap = try PNGFile(standardized(chunks), name: name).pixels(convertsColor: false)
      if isTrueColor { bitmap.undoPremultipliedBGR() }
    } else if depth == 8, isTrueColor, isSequential, chunks["tRNS"] == nil {
      bitmap = try decodeDirectly(chunks)
    } else {
      bitmap = try decodeWithLibPNG(hasAlpha: colorType & 4 != 0 || chunks["tRNS"] != nil)
    }
    bitmap.dropAlphaIfOpaque()
    if convertsColor { profile(chunks)?.convertToSRGB(&bitmap) }
    return bitmap
  }

  func decodeWithLibPNG(hasAlpha: Bool) throws -> Bitmap {
    let (width, height) = size
    let channels = hasAlpha ? 4 : 3
    let pixels = try [UInt8](count: width * height * channels) {
      guard
        alertshot_png_read(bytes, bytes.count, UInt32(width), UInt32(height), Int32(channels), $0)
      else { throw unreadable }
    }
    return Bitmap(width: width, height: height, hasAlpha: hasAlpha, bytes: pixels)
  }

  private func decodeDirectly(_ chunks: PNGChunks) throws -> Bitmap {
    let (width, height) = size
    let channels = colorType == 6 ? 4 : 3
    let inflater = Inflater(file: bytes, ranges: chunks.imageData)
    let reader = ScanlineReader(inflater, width: width, height: height, channels: channels)
    let pixels = try [UInt8](count: width * height * channels) {
      guard reader.read(into: $0) else { throw unreadable }
    }
    return Bitmap(width: width, height: height, hasAlpha: channels == 4, bytes: pixels)
  }

  /// A CgBI file with the zlib header and checksum that Xcode strips put back.
  private func standardized(_ chunks: PNGChunks) throws -> [UInt8] {
    var adler = Checksum.emptyAdler
    let isWhole = Inflater(file: bytes, ranges: chunks.imageData, isWrapped: false)
      .drain(limit: (size.width * 8 + 8) * size.height) {
        adler = Checksum.adler($0, count: $1, after: adler)
      }
    guard isWhole else { throw unreadable }
    let headers = ["IHDR", "PLTE", "tRNS"].flatMap { type in
      chunks[type].map { PNGChunk.make(type, Array(bytes[$0])) } ?? []
    }
    let stream = PNGChunk.zlibHeader + chunks.imageData.flatMap { bytes[$0] } + .bigEndian(adler)
    return PNGChunk.signature + headers + PNGChunk.make("IDAT", stream) + PNGChunk.end
  }

  /// As in browsers, `cICP` outranks `iCCP`, and a profile that cannot be used means sRGB.
  private func profile(_ chunks: PNGChunks) -> ColorProfile? {
    if let codes = chunks["cICP"].map({ Array(bytes[$0]) }), codes.count == 4,
      let profile = ColorProfile(primaries: codes[0], transfer: codes[1])
    {
      return profile
    }
    guard let chunk = chunks["iCCP"], let nameEnd = bytes[chunk].firstIndex(of: 0) else {
      return nil
    }
    var icc: [UInt8] = []
    let isWhole = Inflater(file: bytes, ranges: [(nameEnd..<chunk.upperBound).dropFirst(2)])
      .drain(limit: Self.profileLimit) { icc += UnsafeBufferPointer(start: $0, count: $1) }
    return isWhole ? ColorProfile(icc: icc) : nil
  }
}
