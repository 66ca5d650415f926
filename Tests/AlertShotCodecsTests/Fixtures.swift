import AlertShotSupport
import AlertShotTestSupport
import Foundation
import Testing

@testable import AlertShotCodecs

func contents(of path: String) throws -> [UInt8] {
  Array(try Data(contentsOf: URL(fileURLWithPath: path)))
}

/// What ImageMagick writes for `arguments`, which end with a format such as `png:-`.
func magick(_ arguments: String...) throws -> [UInt8] {
  let run = try Subprocess(["convert"] + arguments)
  try #require(run.status == 0, "\(run.errors)")
  return run.outputBytes
}

func complaint(about bytes: [UInt8]) -> String? {
  do {
    _ = try ImageDecoder.decode(bytes, file: "picture.png")
    return nil
  } catch {
    return "\(error)"
  }
}

/// Pixels as libpng reads them, which checks every checksum on the way.
func decodedByLibPNG(_ file: [UInt8], hasAlpha: Bool) throws -> Bitmap {
  try PNGFile(file, name: "picture.png").decodeWithLibPNG(hasAlpha: hasAlpha)
}

/// A zlib stream that holds `bytes` uncompressed.
func storedStream(_ bytes: [UInt8]) -> [UInt8] {
  var stream: [UInt8] = [0x78, 0x01]
  for start in stride(from: 0, to: bytes.count, by: 65_535) {
    let block = bytes[start...].prefix(65_535)
    stream += [0] + .littleEndian(block.count, size: 2) + .littleEndian(~block.count, size: 2)
    stream += block
  }
  return stream + [0x03, 0x00] + .bigEndian(Checksum.adler(bytes, count: bytes.count))
}

func pngFile(width: Int, height: Int, hasAlpha: Bool = false, chunks: [[UInt8]]) -> [UInt8] {
  PNGChunk.start(width: width, height: height, hasAlpha: hasAlpha, notes: PNGNotes(.still)).prefix(
    33)
    + chunks.flatMap { $0 }
    + PNGChunk.end
}

func largestDifference(_ first: [UInt8], _ second: [UInt8]) -> Int {
  first.count != second.count ? .max : zip(first, second).map { abs(Int($0) - Int($1)) }.max() ?? 0
}

extension Bitmap {
  var rgba: [UInt8] {
    guard !hasAlpha else { return bytes }
    return stride(from: 0, to: bytes.count, by: 3).flatMap { bytes[$0..<$0 + 3] + [255] }
  }
}

extension SeededRandom {
  mutating func bytes(_ count: Int, mask: UInt8 = 0xFF) -> [UInt8] {
    var bytes: [UInt8] = []
    while bytes.count < count {
      let word = next() & (UInt64(mask) &* 0x0101_0101_0101_0101)
      withUnsafeBytes(of: word) { bytes += $0 }
    }
    return Array(bytes.prefix(count))
  }

  /// Noise, runs and repeats of every length and distance, as deflate meets them.
  mutating func bitmap(width: Int, height: Int, hasAlpha: Bool) -> Bitmap {
    let count = width * height * (hasAlpha ? 4 : 3)
    var bytes: [UInt8] = []
    while bytes.count < count {
      let length = pick([int(1...20), int(250...270), int(510...525), int(1...5000)])
      switch int(0...3) {
      case 0: bytes += self.bytes(length, mask: pick([0xFF, 0x0F, 0x01]))
      case 1: bytes += [UInt8](repeating: UInt8(int(0...255)), count: length)
      default: bytes += bytes.suffix(int(1...40_000)).prefix(length)
      }
    }
    return Bitmap(
      width: width, height: height, hasAlpha: hasAlpha, bytes: Array(bytes.prefix(count)))
  }
}
