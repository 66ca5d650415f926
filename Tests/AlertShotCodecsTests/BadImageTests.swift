import AlertShotSupport
import AlertShotTestSupport
import Testing

@testable import AlertShotCodecs

@Suite struct BadImageTests {
  private static let formats = ["png24:-", "png32:-", "png8:-", "png48:-", "jpg:-", "pjpeg:-"]

  private func sample(_ format: String) throws -> [UInt8] {
    try magick("-seed", "1", "-size", "19x13", "plasma:", "-strip", format)
  }

  @Test(arguments: [
    ("", "this file is empty; export or copy the image again"),
    (
      "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n",
      "this is a Git LFS pointer, not the image itself; run `git lfs pull` to fetch it"
    ),
    (
      "\0\0\0\u{18}ftypheic", "this is a HEIC image, which cannot be read; export it as PNG or JPEG"
    ),
    ("RIFF\0\0\0\0WEBP", "this is a WebP image, which cannot be read; export it as PNG or JPEG"),
    ("GIF89a", "this is a GIF image, which cannot be read; export it as PNG or JPEG"),
    ("%PDF-1.7", "this is a PDF document, which cannot be read; export it as PNG or JPEG"),
    ("<?xml?>\n<svg>", "this is an SVG drawing, which cannot be read; export it as PNG or JPEG"),
    ("<!DOCTYPE html>", "this is a web page, not an image; download the image itself"),
    ("hello", "this is not a PNG or JPEG image; export it as one of those"),
  ])
  func otherFilesAreNamed(text: String, message: String) {
    #expect(complaint(about: Array(text.utf8)) == "picture.png: error: " + message)
  }

  @Test(arguments: formats) func aFileCutAnywhereIsRefused(format: String) throws {
    let file = try sample(format)
    #expect(complaint(about: file) == nil)
    for length in 3..<file.count {
      #expect(complaint(about: Array(file.prefix(length))) != nil, "at \(length)")
    }
    #expect(complaint(about: file.dropLast(20))?.contains("is cut short") == true)
  }

  @Test func anyChangedByteOfAPNGIsRefused() throws {
    let file = try sample("png24:-")
    for index in file.indices {
      var changed = file
      changed[index] ^= 0x10
      #expect(complaint(about: changed) != nil, "at \(index)")
    }
  }

  @Test(arguments: [
    storedStream([0, 1, 2, 3]), storedStream([0, 1, 2, 3, 5, 1, 2, 3]),
    storedStream([0, 1, 2, 3, 0, 1, 2, 3]).dropLast() + [0], [],
  ])
  func faultyDataInSoundChunksIsRefused(stream: [UInt8]) {
    #expect(
      complaint(about: pngFile(width: 1, height: 2, chunks: [PNGChunk.make("IDAT", stream)]))
        == "picture.png: error: this PNG is damaged: its pixels cannot be decoded; "
        + "export or copy it again")
  }

  @Test(arguments: [(100_000, 100_000), (0xFFFF_FFFF, 0xFFFF_FFFF), (16_385, 1), (9000, 9000)])
  func aHugeHeaderIsRefused(width: Int, height: Int) {
    let file = pngFile(width: width, height: height, chunks: [])
    #expect(complaint(about: file)?.contains("past the limit of 16,384 px") == true)
  }

  @Test(arguments: formats) func mutantsGiveAnImageOrAnError(format: String) throws {
    let file = try sample(format)
    var random = SeededRandom(seed: 9)
    for _ in 0..<400 {
      var mutant = file
      for _ in 0..<random.int(1...4) {
        mutant[random.int(8...mutant.count - 1)] = random.pick([
          0, 1, 255, UInt8(random.int(0...255)),
        ])
      }
      if format.hasPrefix("png") { mendChecksums(&mutant) }
      do {
        let bitmap = try ImageDecoder.decode(mutant, file: "a")
        #expect(bitmap.bytes.count == bitmap.bytesPerRow * bitmap.height)
      } catch let error as AlertShotError {
        #expect(error.location?.file == "a")
      }
    }
  }

  /// Lets damage past the first check, to the code behind it.
  private func mendChecksums(_ file: inout [UInt8]) {
    var offset = 8
    while let length = file.number(at: offset, size: 4), offset + length + 12 <= file.count {
      let end = offset + 8 + length
      let crc = Checksum.crc(Array(file[offset + 4..<end]), count: length + 4)
      file.replaceSubrange(end..<end + 4, with: [UInt8].bigEndian(crc))
      offset = end + 4
    }
  }
}
