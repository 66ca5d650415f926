import AlertShotTestSupport
import Testing

@testable import AlertShotKit

struct ComparisonTests {
  let grey = Bitmap.flat([100, 100, 100])

  func compare(_ a: Bitmap, _ b: Bitmap, _ tolerance: Tolerance = .exact) -> ImageComparison {
    ImageComparison(expected: a, actual: b, tolerance: tolerance)
  }

  @Test func everyChannelOffByOneNeedsATolerance() {
    let other = Bitmap.flat([101, 99, 101])
    #expect(!compare(grey, other).passes)
    #expect(compare(grey, other).differentPixels == 48)
    let tolerant = compare(grey, other, Tolerance(channel: 1))
    #expect(tolerant.passes)
    #expect(!tolerant.isIdentical)
    #expect(tolerant.maxDelta == 1)
  }

  @Test func summarySaysHowManyByHowMuchAndWhere() {
    let other = grey.setting(x: 2, y: 1, to: [100, 103, 100]).setting(x: 5, y: 3, to: [60, 99, 99])
    let comparison = compare(grey, other)
    #expect(
      comparison.description
        == "2 pixels differ (4.17%), by up to 40 of 255, within 4x3 px at (2, 1)")
    #expect(comparison.json.compactText().contains(#""differentPixels": 2, "maxDelta": 40"#))
    #expect(compare(grey, other, Tolerance(maxPixels: 2)).passes)
    #expect(!compare(grey, other, Tolerance(maxPixels: 1)).passes)
  }

  @Test func storageDoesNotMatter() {
    #expect(compare(grey, .flat([100, 100, 100, 255])).isIdentical)
    #expect(compare(.flat([1, 2, 3, 0]), .flat([200, 0, 9, 0])).isIdentical)
    #expect(compare(grey, .flat([100, 100, 100, 254])).maxDelta == 1)
  }

  @Test func otherSizesNeverPass() {
    let other = Bitmap.flat([100, 100, 100], width: 6, height: 7)
    let comparison = compare(grey, other, Tolerance(channel: 255, maxPixels: .max))
    #expect(comparison.sizesDiffer)
    #expect(!comparison.passes)
    #expect(comparison.description == "the sizes differ: expected 8x6 px, got 6x7 px")
    #expect(comparison.differentPixels == 2 * 6 + 6)
    let picture = Bitmap(comparison.differenceImage)
    #expect(picture.width == 8)
    #expect(picture.height == 7)
    #expect(picture[7, 0] == [255, 0, 0, 255])
    #expect(picture[0, 6] == [255, 0, 0, 255])
    #expect(picture[7, 6] == [255, 255, 255, 255])
  }

  @Test func wildTolerancesNeitherTrapNorHideAChange() {
    let outside = [
      PixelRect(x: .max, y: .max, width: .max, height: .max),
      PixelRect(x: .min, y: .min, width: 5, height: 5),
      PixelRect(x: 4, y: 4, width: -3, height: -3),
    ]
    let tolerance = Tolerance(channel: -1, maxPixels: -1, perceptual: .nan, ignoring: outside)
    #expect(compare(grey, grey, tolerance).passes)
    #expect(compare(grey, .flat([101, 100, 100]), tolerance).differentPixels == 48)
  }

  @Test func perceptualSeesWhiteTurnTransparent() {
    let comparison = compare(
      .flat([255, 255, 255]), .flat([0, 0, 0, 0]), Tolerance(perceptual: 0.1))
    #expect(comparison.differentPixels == 48)
  }

  @Test(arguments: 0..<60 as Range<UInt64>) func agreesWithAPixelByPixelCount(seed: UInt64) {
    var random = SeededRandom(seed: seed)
    let width = random.int(1...70)
    let height = seed % 10 == 0 ? 140 : random.int(1...9)
    let a = Bitmap.noise(width: width, height: height, using: &random)
    let b = Bitmap.noise(width: width, height: height, using: &random)
    let hole = PixelRect(x: random.int(-5...40), y: random.int(-2...6), width: 12, height: 3)
    let tolerance = Tolerance(channel: random.pick([0, 1, 5]), ignoring: [hole])
    let comparison = ImageComparison(expected: a, actual: b, tolerance: tolerance, jobs: 3)
    let picture = Bitmap(comparison.differenceImage)
    var count = 0
    var worst = 0
    var misdrawn = 0
    var bounds: PixelRect?
    for (x, y) in (0..<width * height).map({ ($0 % width, $0 / width) }) {
      let channels = a[x, y].w == 0 || b[x, y].w == 0 ? 3...3 : 0...3
      let isIgnored = (hole.x..<hole.maxX).contains(x) && hole.rows.contains(y)
      let delta = isIgnored ? 0 : channels.map { abs(Int(a[x, y][$0]) - Int(b[x, y][$0])) }.max()!
      worst = max(worst, delta)
      if (picture[x, y] == [255, 0, 0, 255]) != (delta > tolerance.channel) { misdrawn += 1 }
      guard delta > tolerance.channel else { continue }
      count += 1
      let pixel = PixelRect(x: x, y: y, width: 1, height: 1)
      bounds = bounds?.union(pixel) ?? pixel
    }
    #expect(comparison.differentPixels == count)
    #expect(comparison.maxDelta == worst)
    #expect(comparison.bounds == bounds)
    #expect(misdrawn == 0)
  }

  @Test(
    .enabled(if: Conformance.isAvailable),
    arguments: [
      ("1", 0.05, 143), ("1", 0.1, 106), ("2", 0.05, 12437), ("3", 0.05, 212), ("4", 0.05, 36049),
      ("6", 0.05, 51), ("7", 0.1, 2448),
    ])
  func perceptualGivesPixelmatchCounts(pair: String, threshold: Double, count: Int) throws {
    let comparison = compare(
      try fixture(pair + "a"), try fixture(pair + "b"), Tolerance(perceptual: threshold))
    #expect(comparison.differentPixels == count)
  }

  @Test(.enabled(if: Conformance.isAvailable), arguments: ["1", "3", "6"])
  func perceptualMarksThePixelsThatPixelmatchDoes(pair: String) throws {
    let comparison = compare(
      try fixture(pair + "a"), try fixture(pair + "b"), Tolerance(perceptual: 0.05))
    func marks(_ image: Bitmap) -> [SIMD2<Int>] {
      (0..<image.width * image.height).compactMap { index in
        let pixel = image[index % image.width, index / image.width]
        return pixel.z == 0 ? SIMD2(index, Int(pixel.y)) : nil
      }
    }
    #expect(marks(Bitmap(comparison.differenceImage)) == marks(try fixture(pair + "diff")))
  }

  func fixture(_ name: String) throws -> Bitmap {
    let path = Conformance.path("data/pixelmatch/\(name).png")
    let bytes = try Files.read(path, limit: Limits.imageFileBytes, kind: "image")
    return try ImageDecoder.decode(bytes, file: path, convertsColor: false)
  }
}
