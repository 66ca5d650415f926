import AlertShotSupport
import AlertShotTestSupport
import Foundation
import Testing

@testable import AlertShotCodecs

@Suite struct ColorTests {
  private static let pixels: [UInt8] = [200, 100, 50, 60, 160, 90, 128, 128, 128, 255, 0, 0]

  /// Display P3 to sRGB, by the published matrix between their linear forms.
  private static let converted: [UInt8] = stride(from: 0, to: pixels.count, by: 3).flatMap {
    start in
    let linear = pixels[start..<start + 3].map { Double($0) / 255 }
      .map { $0 <= 0.04045 ? $0 / 12.92 : Foundation.pow(($0 + 0.055) / 1.055, 2.4) }
    let matrix = [[1.22494, -0.22494, 0], [-0.04206, 1.04206, 0], [-0.01964, -0.07864, 1.09827]]
    return matrix.map { (row: [Double]) -> UInt8 in
      let value = min(1, max(0, zip(row, linear).map(*).reduce(0, +)))
      let encoded =
        value <= 0.0031308 ? value * 12.92 : 1.055 * Foundation.pow(value, 1 / 2.4) - 0.055
      return UInt8((encoded * 255).rounded())
    }
  }

  private static let displayP3 = rgbProfile(
    [0.51512, 0.24120, -0.00105], [0.29198, 0.69225, 0.04189], [0.15710, 0.06657, 0.78407])
  private static let sRGB = rgbProfile(
    [0.43607, 0.22249, 0.01392], [0.38515, 0.71687, 0.09708], [0.14307, 0.06061, 0.71410])

  private static func fixed(_ values: [Double]) -> [UInt8] {
    values.flatMap { [UInt8].bigEndian(Int(($0 * 65_536).rounded())) }
  }

  private static func rgbProfile(_ primaries: [Double]...) -> [UInt8] {
    let curve =
      Array("para\0\0\0\0\0\u{3}\0\0".utf8)
      + fixed([2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045])
    let tags = zip(["r", "g", "b"], primaries).flatMap {
      [($0 + "XYZ", Array("XYZ \0\0\0\0".utf8) + fixed($1)), ($0 + "TRC", curve)]
    }
    return profile(space: "RGB ", tags: tags)
  }

  private static func profile(space: String, tags: [(String, [UInt8])]) -> [UInt8] {
    var table = [UInt8].bigEndian(tags.count)
    var data: [UInt8] = []
    for (name, bytes) in tags {
      table += name.utf8
      table += [UInt8].bigEndian(132 + tags.count * 12 + data.count) + .bigEndian(bytes.count)
      data += bytes
    }
    var header = [UInt8](repeating: 0, count: 128)
    header[0..<4] = [UInt8].bigEndian(128 + table.count + data.count)[...]
    header[8..<24] = ArraySlice("\u{4}\0\0\0mntr\(space)XYZ ".utf8)
    header[36..<40] = ArraySlice("acsp".utf8)
    header[68..<80] = fixed([0.9642, 1, 0.8249])[...]
    return header + table + data
  }

  private func iCCP(_ profile: [UInt8]) -> [UInt8] {
    PNGChunk.make("iCCP", Array("name\0\0".utf8) + storedStream(profile))
  }

  private func png(with chunks: [UInt8]...) -> [UInt8] {
    pngFile(
      width: 4, height: 1,
      chunks: chunks + [PNGChunk.make("IDAT", storedStream([0] + Self.pixels))])
  }

  private func decode(_ file: [UInt8], convertsColor: Bool = true) throws -> [UInt8] {
    try ImageDecoder.decode(file, file: "a", convertsColor: convertsColor).bytes
  }

  @Test func displayP3BecomesSRGB() throws {
    let codes = PNGChunk.make("cICP", [12, 13, 0, 1])
    for file in [
      png(with: iCCP(Self.displayP3)), png(with: codes), png(with: iCCP(Self.sRGB), codes),
    ] {
      #expect(largestDifference(try decode(file), Self.converted) <= 1)
      #expect(try decode(file, convertsColor: false) == Self.pixels)
    }
  }

  @Test func sixteenBitDisplayP3KeepsItsAlpha() throws {
    let header: [UInt8] = .bigEndian(1) + .bigEndian(1) + [16, 6, 0, 0, 0]
    let chunks = [
      PNGChunk.make("IHDR", header), iCCP(Self.displayP3),
      PNGChunk.make("IDAT", storedStream([0, 200, 200, 100, 100, 50, 50, 77, 77])), PNGChunk.end,
    ]
    let pixel = try decode(PNGChunk.signature + chunks.joined())
    #expect(largestDifference(pixel, Self.converted.prefix(3) + [77]) <= 1)
  }

  @Test func sRGBAndUnusableProfilesChangeNothing() throws {
    for profile in [Self.sRGB, Array(Self.displayP3.prefix(150)), Array("nonsense".utf8)] {
      #expect(try decode(png(with: iCCP(profile))) == Self.pixels)
    }
  }

  @Test func aLinearGrayProfileIsApplied() throws {
    let linear = Self.profile(space: "GRAY", tags: [("kTRC", Array("curv\0\0\0\0\0\0\0\0".utf8))])
    var file = try magick("-size", "1x1", "xc:#808080", "-strip", "-depth", "8", "png:-")
    file.insert(contentsOf: iCCP(linear), at: 33)
    #expect(largestDifference(try decode(file), [188, 188, 188]) <= 1)
  }

  @Test func aJPEGProfileIsJoinedFromItsSegments() throws {
    var file = try magick("-size", "8x8", "xc:rgb(200,100,50)", "-quality", "100", "jpg:-")
    for (number, part) in [Self.displayP3[..<100], Self.displayP3[100...]].enumerated() {
      let body = Array("ICC_PROFILE\0".utf8) + [UInt8(number + 1), 2] + part
      file.insert(contentsOf: [0xFF, 0xE2] + .bigEndian(body.count + 2, size: 2) + body, at: 2)
    }
    #expect(largestDifference(Array(try decode(file)[..<3]), Array(Self.converted[..<3])) <= 2)
  }
}
