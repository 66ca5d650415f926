import AlertShotSupport
import AlertShotTestSupport
import Testing

@testable import AlertShotCodecs

@Suite struct PNGDecodingTests {
  @Test(.enabled(if: Conformance.isAvailable)) func pngSuiteGivesItsExpectedPixels() throws {
    let folder = Conformance.path("data/pngsuite")
    let names = try Files.list(folder).filter { $0.hasSuffix(".png") }
    #expect(names.count == 161)
    for name in names {
      let bitmap = try ImageDecoder.read("\(folder)/\(name)")
      let expected = try contents(of: "\(folder)/expected-rgba8/\(name.dropLast(4)).rgba")
      let isTranslucent = stride(from: 3, to: expected.count, by: 4).contains { expected[$0] < 255 }
      #expect(bitmap.rgba == expected, "\(name)")
      #expect(bitmap.hasAlpha == isTranslucent, "\(name)")
    }
  }

  @Test(.enabled(if: Conformance.isAvailable), arguments: ["basn2c08", "basn6a08"])
  func xcodeFilesMatchTheirOriginals(name: String) throws {
    func premultiplied(_ rgba: [UInt8]) -> [UInt8] {
      rgba.indices.map { $0 % 4 == 3 ? rgba[$0] : UInt8(Int(rgba[$0]) * Int(rgba[$0 | 3]) / 255) }
    }
    let bitmap = try ImageDecoder.read(Conformance.path("data/cgbi/\(name).png"))
    let expected = try contents(of: Conformance.path("data/pngsuite/expected-rgba8/\(name).rgba"))
    #expect(largestDifference(premultiplied(bitmap.rgba), premultiplied(expected)) <= 1)
  }

  /// Any bytes are valid differences, so random ones under random filters cover every predictor.
  @Test(arguments: 0..<40) func fastPathAgreesWithLibPNG(seed: Int) throws {
    var random = SeededRandom(seed: UInt64(seed))
    let (width, height) = seed < 2 ? (700, 1100) : (random.int(1...70), random.int(1...40))
    let hasAlpha = seed.isMultiple(of: 2)
    let length = width * (hasAlpha ? 4 : 3)
    let noise = random.bytes(length + 500, mask: random.pick([0xFF, 0x83, 0x01]))
    var rows: [UInt8] = []
    for _ in 0..<height {
      rows += [UInt8(random.int(0...4))] + noise[random.int(0...500)...].prefix(length)
    }
    var stream = storedStream(rows)[...]
    var chunks: [[UInt8]] = []
    while !stream.isEmpty {
      let count = random.pick([0, 1, random.int(2...9000)])
      chunks.append(PNGChunk.make("IDAT", Array(stream.prefix(count))))
      stream = stream.dropFirst(count)
    }
    let file = pngFile(width: width, height: height, hasAlpha: hasAlpha, chunks: chunks)
    let ours = try ImageDecoder.decode(file, file: "a.png")
    let agrees = try ours == decodedByLibPNG(file, hasAlpha: hasAlpha)
    #expect(agrees)
  }

  @Test func anOpaqueAlphaChannelIsDropped() throws {
    let file = try magick("-size", "5x3", "xc:#102030", "png32:-")
    let bitmap = try ImageDecoder.decode(file, file: "a.png")
    #expect(!bitmap.hasAlpha)
    #expect(bitmap.bytes == (0..<15).flatMap { _ in [0x10, 0x20, 0x30] })
    #expect(try ImageDecoder.size(of: Array(file.prefix(33)), file: "a.png") == (5, 3))
  }
}
