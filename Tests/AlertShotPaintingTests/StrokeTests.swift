import AlertShotCairo
import AlertShotRaster
import AlertShotSupport
import AlertShotTestSupport
import Testing

struct StrokeTests {
  private func distance(from point: Point, to a: Point, _ b: Point) -> Double {
    let (side, offset) = (b - a, point - a)
    let share = (side.x * offset.x + side.y * offset.y) / (side.length * side.length)
    return (offset - side * share.clamped(to: 0...1)).length
  }

  /// With round ends and joins, a stroke is every point within half its width of the path.
  @Test(arguments: 0..<20)
  func coversWhatIsNearThePath(seed: Int) {
    var random = SeededRandom(seed: UInt64(seed))
    let points = (0..<4).map { _ in Point(x: random.double(12...52), y: random.double(12...52)) }
    let isClosed = seed % 2 == 0
    let path = Path(Path(through: points).segments + (isClosed ? [.close] : []))
    let sides = zip(points, points.dropFirst() + (isClosed ? [points[0]] : []))
    let raster = Surface.raster(width: 64, height: 64) { $0.stroke(path, .black, width: 20) }
    let wrong = (0..<64 * 64).filter { index in
      let center = Point(x: Double(index % 64) + 0.5, y: Double(index / 64) + 0.5)
      let gap = sides.map { distance(from: center, to: $0, $1) }.min() ?? 0
      let alpha = raster.bytes[index / 64 * raster.stride + index % 64 * 4 + 3]
      return abs(gap - 10) > 1 && alpha != (gap < 10 ? 255 : 0)
    }
    #expect(wrong == [])
  }
}
