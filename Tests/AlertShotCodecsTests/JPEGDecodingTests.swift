import AlertShotSupport
import AlertShotTestSupport
import Testing

@testable import AlertShotCodecs

@Suite struct JPEGDecodingTests {
  private func sample(_ option: String, _ value: String) throws -> [UInt8] {
    try magick("-seed", "1", "-size", "37x21", "plasma:", option, value, "jpg:-")
  }

  private func expectImageMagickAgrees(on file: [UInt8], within tolerance: Int = 0) throws {
    let folder = try TemporaryFolder()
    let path = try folder.write("a.jpg", bytes: file)
    let expected = try magick(path, "-auto-orient", "-colorspace", "sRGB", "-depth", "8", "rgb:-")
    let bitmap = try ImageDecoder.read(path)
    #expect(largestDifference(bitmap.bytes, expected) <= tolerance)
    #expect(try ImageDecoder.size(of: file, file: path) == (bitmap.width, bitmap.height))
    withExtendedLifetime(folder) {}
  }

  @Test(arguments: [
    ("-sampling-factor", "2x2"), ("-interlace", "JPEG"), ("-colorspace", "Gray"),
    ("-colorspace", "CMYK"),
  ])
  func everyKindMatchesImageMagick(option: String, value: String) throws {
    try expectImageMagickAgrees(on: sample(option, value), within: value == "CMYK" ? 1 : 0)
  }

  @Test(arguments: 1...8, ["II", "MM"]) func orientationIsUndone(value: Int, order: String) throws {
    let fields = [(42, 2), (8, 4), (1, 2), (0x0112, 2), (3, 2), (1, 4), (value, 2), (0, 2), (0, 4)]
    let exif =
      Array("Exif\0\0\(order)".utf8)
      + fields.flatMap {
        order == "MM" ? [UInt8].bigEndian($0, size: $1) : .littleEndian($0, size: $1)
      }
    var file = try sample("-quality", "90")
    file.insert(contentsOf: [0xFF, 0xE1] + .bigEndian(exif.count + 2, size: 2) + exif, at: 2)
    try expectImageMagickAgrees(on: file)
    #expect(try ImageDecoder.size(of: file, file: "a") == (value < 5 ? (37, 21) : (21, 37)))
  }

  @Test func strayBytesAreForgivenButDoNotHideACut() throws {
    let clean = try sample("-strip", "+repage")
    var file = clean
    file.insert(contentsOf: [0, 0, 7], at: 20)
    #expect(try ImageDecoder.decode(file, file: "a") == ImageDecoder.decode(clean, file: "a"))
    #expect(complaint(about: file.dropLast(30))?.contains("is cut short") == true)
  }

  @Test(.enabled(if: Conformance.isAvailable), arguments: 1...8)
  func realPhotosComeOutUpright(value: Int) throws {
    let path = Conformance.path("data/exif-orientation/Portrait_\(value).jpg")
    let bitmap = try ImageDecoder.read(path, convertsColor: false)
    let agrees =
      try Bitmap(
        width: bitmap.width, height: bitmap.height, hasAlpha: false,
        bytes: magick(path, "-auto-orient", "-depth", "8", "rgb:-")) == bitmap
    #expect(agrees)
    #expect(bitmap.height > bitmap.width)
  }
}
