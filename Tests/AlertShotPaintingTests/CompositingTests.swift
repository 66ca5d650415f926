import AlertShotRaster
import AlertShotSupport
import AlertShotTestSupport
import Foundation
import Testing

/// The fixed-point row kernels, against the same formulas in floating point.
struct CompositingTests {
  private func noise(width: Int, height: Int, hasAlpha: Bool, _ random: inout SeededRandom)
    -> Bitmap
  {
    var bytes: [UInt8] = []
    var alpha = 255
    for _ in 0..<width * height {
      // Runs of clear and solid pixels take a path of their own.
      if random.int(0...5) == 0 { alpha = random.pick([0, 255, random.int(0...255)]) }
      bytes += (0..<3).map { _ in UInt8(random.int(0...255)) } + (hasAlpha ? [UInt8(alpha)] : [])
    }
    return Bitmap(width: width, height: height, hasAlpha: hasAlpha, bytes: bytes)
  }

  private func color(_ pixel: SIMD4<UInt8>) -> SIMD4<Double> { SIMD4<Double>(pixel) / 255 }

  @Test(arguments: 0..<20)
  func dimmingThenAFadedGroupFollowsTheOverOperator(seed: Int) throws {
    var random = SeededRandom(seed: UInt64(seed))
    let width = random.int(1...70)
    let ground = noise(width: width, height: 3, hasAlpha: false, &random)
    let card = noise(width: width, height: 3, hasAlpha: true, &random)
    let dim = SIMD4((0..<4).map { _ in random.double(0.05...1) })
    let opacity = random.pick([1, random.double(0...1)])

    var composite = Composite(ground: Raster(ground))
    let overlay = try #require(
      OverlayBlend(RGBA(red: dim.x, green: dim.y, blue: dim.z, alpha: dim.w)))
    let picture = try #require(Step.picture(Raster(card), at: composite.window))
    composite.steps = [
      .overlay(overlay), .group([picture], area: composite.window, opacity: opacity),
    ]
    let result = Bitmap(composite)

    for index in 0..<width * 3 {
      let x = index % width
      let y = index / width
      let dimmed = color(ground[x, y]) * (1 - dim.w) + dim * dim.w
      let share = color(card[x, y]).w * opacity
      let expected = (dimmed * (1 - share) + color(card[x, y]) * share) * 255
      for channel in 0..<3 { #expect(abs(Double(result[x, y][channel]) - expected[channel]) < 2.5) }
    }
  }

  @Test(arguments: 0..<10)
  func aWarpCoversTheAreaOfItsQuadrilateral(seed: Int) throws {
    var random = SeededRandom(seed: UInt64(seed))
    let angle = random.pick([0, random.double(-0.5...0.5)])
    let transform = Transform(
      x: [Foundation.cos(angle), -Foundation.sin(angle), random.double(35...36)],
      y: [Foundation.sin(angle), Foundation.cos(angle), random.double(35...36)],
      w: [0, random.double(-0.002...0.002), 1])
    let white = Raster(.white, width: 50, height: 50)
    var composite = Composite(ground: Raster(.black, width: 140, height: 140))
    composite.steps = [.picture(try #require(Warp(white, transform: transform)))]
    let levels = Bitmap(composite).bytes

    let corners = transform.corners(of: white.bounds.rect)
    let area =
      (0..<4).reduce(0.0) {
        $0 + corners[$1].x * corners[($1 + 1) % 4].y - corners[($1 + 1) % 4].x * corners[$1].y
      } / 2
    #expect(abs(levels.reduce(0) { $0 + Double($1) } / (3 * 255) - area) < 3)
    #expect(levels.count { $0 > 0 && $0 < 255 } > 3 * 100, "the edges are not smoothed")
  }

  @Test(arguments: [0.0, 0.3])
  func aWarpSamplesARampWhereTheMapSays(angle: Double) throws {
    let levels = (0..<60).map { UInt8($0 * 4) }
    let bytes: [UInt8] = levels.flatMap { green in levels.flatMap { [$0, green, 0] } }
    let ramp = Raster(width: 60, height: 60, channels: 3, bytes: bytes)
    let transform = Transform(
      x: [Foundation.cos(angle), -Foundation.sin(angle), 25.3],
      y: [Foundation.sin(angle), Foundation.cos(angle), 10.6], w: [0, 0.002, 1])
    var composite = Composite(ground: Raster(.black, width: 100, height: 100))
    composite.steps = [.picture(try #require(Warp(ramp, transform: transform)))]
    let result = Bitmap(composite)
    for source in [Point(x: 10, y: 12), Point(x: 48, y: 9), Point(x: 30, y: 50)] {
      let place = transform.apply(to: source)
      let pixel = result[Int(place.x), Int(place.y)]
      // The pixel's centre is up to 0.8 px from the point, at four levels a pixel.
      #expect(abs(Double(pixel.x) - (source.x - 0.5) * 4) < 4)
      #expect(abs(Double(pixel.y) - (source.y - 0.5) * 4) < 4)
    }
  }

  @Test func aReducedBlurOfAnEdgeIsWithinTwoLevelsOfAGaussian() {
    let width = 900
    let sigma = 90.0
    let cell = 26
    let row = (0..<width).flatMap { [UInt8](repeating: $0 < 450 ? 0 : 255, count: 3) }
    let edge = Raster(
      width: width, height: cell, channels: 3,
      bytes: Array(repeatElement(row, count: cell).joined()))
    let small = edge.reduced(by: cell).blurred(sigma: sigma / Double(cell))
    let result = SmoothImage(small, cell: cell, width: width, channels: 3).raster(of: edge.bounds)
    for x in 0..<width {
      let expected = 127.5 * (1 + erf((Double(x) + 0.5 - 450) / (sigma * 2.0.squareRoot())))
      #expect(abs(Double(result.bytes[x * 3]) - expected) <= 2, "at \(x)")
    }
  }
}
