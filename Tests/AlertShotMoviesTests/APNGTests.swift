import Testing

@testable import AlertShotMovies

@Suite struct APNGTests {
  private static let phases: [[Double]] = [
    [0, 0.3, 1], [1, 0.4, 0], [0, 0.5, 1, 0.5, 0], [1, 0, 1],
  ]

  /// A screen with a clear surround and a soft edge, as in a device frame.
  @Sendable private static func framed(x: Int, y: Int) -> Scene.Color {
    x < 3 ? .zero : x == 3 ? Scene.Color(9, 9, 9, 128) : Scene.noise(x: x, y: y)
  }

  private func expectFaithful(_ movie: Movie, to scene: Scene) throws {
    let file = try WrittenMovie(movie, .apng)
    let frames = try file.frames()
    try #require(frames.count == scene.amounts.count)
    for (index, frame) in frames.enumerated() {
      #expect(differences(frame, scene.frame(index).bytes).allSatisfy { $0 <= 2 }, "frame \(index)")
    }
    // A reader that knows no animation shows the first frame.
    #expect(
      try file.run("convert", "png:" + file.path, "rgba:-").outputBytes == scene.frame(0).bytes)
  }

  @Test(arguments: phases, [true, false])
  func everyFrameIsWithinTwoLevels(amounts: [Double], hasLayers: Bool) throws {
    let scene = Scene(amounts: amounts, screen: Scene.noise)
    try expectFaithful(scene.movie(hasLayers: hasLayers), to: scene)
  }

  @Test(arguments: [0, 0.4]) func aPartlyClearScreenIsFaithful(dimming: Double) throws {
    let scene = Scene(amounts: [0, 0.1, 0.5, 1, 0], dimming: dimming, screen: Self.framed)
    try expectFaithful(scene.movie(), to: scene)
  }

  @Test func aCardInTheFirstFrameLeavesNoGhost() throws {
    let scene = Scene(amounts: [0.5, 1, 0], dimming: 0, screen: Scene.noise)
    try expectFaithful(scene.movie(), to: scene)
  }

  @Test func theScreenIsStoredOnce() throws {
    let scene = Scene(amounts: (0...15).map { Double($0) / 15 }, screen: Scene.noise)
    let sequence = try (0...15).flatMap { try PNGEncoder().encode(scene.frame($0)) }.joined().count
    #expect(try WrittenMovie(scene.movie(), .apng).bytes.count < sequence / 4)
  }
}
