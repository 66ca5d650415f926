import AlertShotTestSupport
import Testing

@testable import AlertShotMovies

@Suite struct GIFTests {
  @Test(arguments: [(25, 60.0), (31, 30), (8, 100), (30, 120), (2, 240), (7, 50), (9, 51)])
  func noDelayIsUnderTwoCentiseconds(count: Int, fps: Double) throws {
    let scene = Scene(amounts: (0..<count).map { Double($0) / Double(count - 1) }) { _, _ in
      Scene.Color(repeating: 255)
    }
    let file = try WrittenMovie(scene.movie(fps: fps), .gif)
    let delays = try file.delays()
    #expect(delays.allSatisfy { $0 >= 0.02 })
    #expect(abs(delays.reduce(0, +) - max(0.02, Double(count) / fps)) <= 0.005)
    // Few colours are kept exactly, and the last frame is never the one dropped.
    #expect(try file.frames().last == scene.frame(count - 1).bytes)
  }

  @Test func equalPixelsInOnePlaceAlwaysLookTheSame() throws {
    let scene = Scene(dimming: 0)
    let shown = try WrittenMovie(scene.movie(), .gif).frames()
    let drawn = (0..<5).map { scene.frame($0).bytes }
    for index in 1..<5 {
      let pixels = stride(from: 0, to: drawn[0].count, by: 4).map { $0..<$0 + 4 }
      let unchanged = pixels.filter { drawn[index][$0] == drawn[0][$0] }
      #expect(unchanged.count > 2000)
      #expect(unchanged.allSatisfy { shown[index][$0] == shown[0][$0] })
    }
  }

  /// The sizes take the dictionary through every width of code, and through many restarts.
  @Test(arguments: 0..<12) func fewColoursComeBackExactly(seed: Int) throws {
    var random = SeededRandom(seed: UInt64(seed))
    let (width, height) = (random.pick([1, 255, 257, 700]), random.int(1...90))
    let colors = random.pick([1, 2, 16, 255])
    var bytes: [UInt8] = []
    while bytes.count < width * height * 4 {
      let level = UInt8(random.int(0...colors - 1))
      let run = random.pick([1, 1, 1, 2, seed * seed + 1])
      bytes += repeatElement([level, 255 - level, level &* 7, 255], count: run).joined()
    }
    let pixels = Bitmap(
      width: width, height: height, hasAlpha: true, bytes: Array(bytes[..<(width * height * 4)]))
    let movie = Movie(
      frameCount: 1, fps: 10, plays: nil, base: nil, frame: { _ in pixels }, layer: { _ in nil })
    let isExact =
      try WrittenMovie(movie, .gif).frames(width: width, height: height) == [pixels.bytes]
    #expect(isExact)
  }

  @Test(arguments: [1, 7, 255]) func theNearestColourIsFoundInItsCell(count: Int) {
    var random = SeededRandom(seed: UInt64(count))
    func level(_ range: ClosedRange<Int>) -> Int32 { Int32(random.int(range)) }
    let colors = (0..<count).map { _ in
      Pixel(red: level(0...255), green: level(90...130), blue: level(0...255))
    }
    let nearest = NearestColors(Palette(colors))
    for _ in 0..<400 {
      let wanted = SIMD3(level(-20...275), level(0...255), level(0...255))
      let distances = colors.map { SIMD3($0.red, $0.green, $0.blue) &- wanted }
        .map { ($0 &* $0).wrappedSum() }
      #expect(
        nearest.index(red: wanted.x, green: wanted.y, blue: wanted.z)
          == distances.firstIndex { $0 == distances.min() })
    }
  }

  @Test func clearPixelsShowTheMatte() throws {
    let pixels = Bitmap(width: 2, height: 1, hasAlpha: true, bytes: [9, 9, 9, 0, 255, 0, 0, 51])
    let movie = Movie(
      frameCount: 1, fps: 10, plays: nil, base: nil, frame: { _ in pixels }, layer: { _ in nil },
      matte: Pixel(red: 0, green: 100, blue: 200))
    #expect(
      try WrittenMovie(movie, .gif).frames(width: 2, height: 1)
        == [[0, 100, 200, 255, 51, 80, 160, 255]])
  }

  @Test func aHoldTooLongForOneDelayIsSplit() throws {
    let delays = try WrittenMovie(Scene(amounts: [1]).movie(fps: 0.001), .gif).delays()
    #expect(delays == [500, 500])
  }
}
