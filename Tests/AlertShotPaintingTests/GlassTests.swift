import AlertShotRaster
import AlertShotSupport
import AlertShotTestSupport
import Foundation
import Testing

/// The steps that make a glass card's backdrop, against their formulas.
struct GlassTests {
  private func noise(width: Int, height: Int, channels: Int, _ random: inout SeededRandom) -> Raster
  {
    let bytes = (0..<width * height * channels).map { _ in UInt8(random.int(0...255)) }
    return Raster(width: width, height: height, channels: channels, bytes: bytes)
  }

  /// Edges repeat outward.
  private func bilinear(_ image: Raster, at point: Point, channel: Int) -> Double {
    let x = min(max(point.x - 0.5, 0), Double(image.width - 1))
    let y = min(max(point.y - 0.5, 0), Double(image.height - 1))
    var sum = 0.0
    for row in 0..<image.height {
      for column in 0..<image.width {
        let share = max(0, 1 - abs(Double(column) - x)) * max(0, 1 - abs(Double(row) - y))
        sum += share * Double(image.bytes[(row * image.width + column) * 3 + channel])
      }
    }
    return sum
  }

  /// Pixels go four at a time, so the sizes leave each remainder.
  @Test(arguments: 1...8, [3, 4])
  func aFilterGivesTheNearestLevel(width: Int, channels: Int) {
    var random = SeededRandom(seed: UInt64(width))
    let image = noise(width: width, height: 25, channels: channels, &random)
    let result = image.filtered {
      ColorQuad(red: $0.blue * 3 - 1, green: $0.red * 0.5, blue: $0.green, alpha: 1 - $0.alpha)
    }
    let expected = stride(from: 0, to: image.bytes.count, by: channels).flatMap { start in
      let pixel = image.bytes[start..<start + channels].map { Float($0) / 255 } + [1]
      let changed: [Float] = [pixel[2] * 3 - 1, pixel[0] * 0.5, pixel[1], 1 - pixel[3]]
      return changed.prefix(channels).map { UInt8(min(max($0 * 255 + 0.5, 0), 255)) }
    }
    #expect(result.bytes == expected)
  }

  @Test(arguments: 0..<8)
  func eachPixelShowsThePointThatTheLensGives(seed: Int) throws {
    var random = SeededRandom(seed: UInt64(seed))
    let image = noise(width: 7, height: 6, channels: 3, &random)
    let factor = random.double(6...9)
    let area = PixelRect(x: random.int(-3...3), y: random.int(-3...3), width: 50, height: 44)
    let shape = RoundedRect(Rect(x: 4, y: 4, width: 40, height: 34), radius: random.double(0...12))
    let lens = Lens(shape, depth: random.double(2...5))
    let angle = random.pick([0, 0.1])
    let placement = Transform(
      x: [Foundation.cos(angle), -Foundation.sin(angle), random.double(-1...1)],
      y: [Foundation.sin(angle), Foundation.cos(angle), 0],
      w: [0, 0, 1])
    let back = try #require(placement.inverse)
    let seen = image.refracted(in: area, by: lens, placement: placement, factor: factor)

    var bent = 0
    var worst = 0.0
    for index in 0..<area.width * area.height {
      let centre = Point(
        x: Double(area.x + index % area.width) + 0.5, y: Double(area.y + index / area.width) + 0.5)
      let source = lens.source(of: back.apply(to: centre)).map(placement.apply)
      if source != nil { bent += 1 }
      let shown = Point(x: (source ?? centre).x / factor, y: (source ?? centre).y / factor)
      for channel in 0..<3 {
        let level = Double(seen.bytes[index * 3 + channel])
        worst = max(worst, abs(level - bilinear(image, at: shown, channel: channel)))
      }
    }
    // Each of two blends rounds its weight and its result.
    #expect(worst <= 2)
    #expect(bent > 100 && bent < area.width * area.height - 100)
  }
}
