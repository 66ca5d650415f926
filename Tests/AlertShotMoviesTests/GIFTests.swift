import AlertShotCore
import AlertShotMovieCodecs
import Testing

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

  @Test func clearPixelsShowTheMatte() throws {
    let pixels = Bitmap(width: 2, height: 1, hasAlpha: true, bytes: [9, 9, 9, 0, 255, 0, 0, 51])
    let movie = Movie(
      frameCount: 1, fps: 10, plays: nil, base: nil, frame: { _ in pixels }, layer: { _ in nil },
      matte: [0, 100, 200])
    #expect(
      try WrittenMovie(movie, .gif).frames(width: 2, height: 1)
        == [[0, 100, 200, 255, 51, 80, 160, 255]])
  }

  @Test func aHoldTooLongForOneDelayIsSplit() throws {
    let delays = try WrittenMovie(Scene(amounts: [1]).movie(fps: 0.001), .gif).delays()
    #expect(delays == [500, 500])
  }
}
