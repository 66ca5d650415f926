import AlertShotCTurboJPEG

/// A JPEG: colour, grey or CMYK, baseline or progressive.
struct JPEGFile: ImageFile {
  private let bytes: [UInt8]
  private let name: String
  private var stored = (width: 0, height: 0)
  private var isCMYK = false
  private var scanStart = 0
  private var orientation: Orientation?
  /// A profile is split over numbered segments.
  private var profileParts: [UInt8: ArraySlice<UInt8>] = [:]

  /// Warnings that sound files from real cameras give.
  private static let quirks = ["extraneous bytes", "Invalid SOS parameters", "unknown JFIF"]

  var size: (width: Int, height: Int) {
    orientation?.swapsAxes == true ? (stored.height, stored.width) : stored
  }

  init(_ bytes: [UInt8], name: String) throws {
    self.bytes = bytes
    self.name = name
    var offset = 2
    while true {
      guard let marker = bytes.number(at: offset, size: 2),
        let length = bytes.number(at: offset + 2, size: 2)
      else { throw AlertShotError.truncated("JPEG", file: name) }
      if marker == 0xFFDA { break }
      // Padding, and stray bytes that some cameras leave between segments.
      guard (0xFFC0...0xFFFE).contains(marker), length >= 2 else {
        offset += 1
        continue
      }
      try read(segment: Array(bytes.dropFirst(offset + 4).prefix(length - 2)), marker: marker)
      offset += 2 + length
    }
    scanStart = offset
    guard stored.width > 0, stored.height > 0 else {
      throw AlertShotError.damaged("JPEG", "its header is not valid", file: name)
    }
    try Limits.checkImage(width: size.width, height: size.height, file: name)
  }

  private mutating func read(segment: [UInt8], marker: Int) throws {
    switch marker {
    case 0xFFC4, 0xFFC8, 0xFFCC:
      break
    case 0xFFC0...0xFFCF where segment.count >= 6:
      guard segment[0] == 8 else {
        throw AlertShotError(
          "this JPEG has \(segment[0]) bits a sample; export it with 8, or as PNG", file: name)
      }
      stored = (segment.number(at: 3, size: 2) ?? 0, segment.number(at: 1, size: 2) ?? 0)
      isCMYK = segment[5] == 4
    case 0xFFE1 where segment.matches("Exif\0") && orientation == nil:
      orientation = Orientation(exif: Array(segment.dropFirst(6)))
    case 0xFFE2 where segment.matches("ICC_PROFILE\0") && segment.count > 14:
      profileParts[segment[12]] = segment.dropFirst(14)
    default:
      break
    }
  }

  func pixels(convertsColor: Bool) throws -> Bitmap {
    let icc = profileParts.sorted { $0.key < $1.key }.flatMap(\.value)
    let profile = convertsColor ? ColorProfile(icc: icc) : nil
    var bitmap = try decompress()
    if isCMYK {
      if profile?.convertInksToSRGB(&bitmap) != true { Self.mixInks(&bitmap.bytes) }
      bitmap.dropFourthChannel()
    } else {
      profile?.convertToSRGB(&bitmap)
    }
    return (orientation ?? .upright).correct(bitmap)
  }

  /// For CMYK, the bitmap's four channels are the inks, inverted.
  private func decompress() throws -> Bitmap {
    guard let handle = tjInitDecompress() else { throw AlertShotError.outOfMemory }
    defer { tjDestroy(handle) }
    let (width, height) = stored
    let format = isCMYK ? TJPF_CMYK : TJPF_RGB
    let pixels = try [UInt8](count: width * height * (isCMYK ? 4 : 3)) {
      let status = tjDecompress2(
        handle, bytes, UInt(bytes.count), $0, Int32(width), 0, Int32(height), format.rawValue,
        TJFLAG_ACCURATEDCT | TJFLAG_LIMITSCANS)
      if status != 0 { try check(complaint: String(cString: tjGetErrorStr2(handle))) }
    }
    return Bitmap(width: width, height: height, hasAlpha: isCMYK, bytes: pixels)
  }

  /// libjpeg paints over missing data with only a warning, and reports only its first warning.
  private func check(complaint: String) throws {
    guard (scanStart..<bytes.count).contains(where: { bytes.number(at: $0, size: 2) == 0xFFD9 })
    else { throw AlertShotError.truncated("JPEG", file: name) }
    guard Self.quirks.contains(where: { complaint.contains($0) }) else {
      throw AlertShotError.damaged("JPEG", "its pixels cannot be decoded", file: name)
    }
  }

  /// Without a profile, each ink is taken to absorb one primary, and black all three.
  private static func mixInks(_ bytes: inout [UInt8]) {
    for i in stride(from: 0, to: bytes.count, by: 4) {
      for j in i..<i + 3 { bytes[j] = UInt8((Int(bytes[j]) * Int(bytes[i + 3]) + 127) / 255) }
    }
  }
}
