import AlertShotSupport
import AlertShotTestSupport
import Testing

/// Pictures as cameras and Xcode save them, as backgrounds.
@Suite(.enabled(if: Conformance.isAvailable)) struct RealImageTests {
  private func background(_ file: String, width: Int, height: Int) throws -> Bitmap {
    let space = try Workspace()
    let spec = """
      device: {width: \(width), height: \(height), scale: 1}
      background: \(Conformance.path("data/" + file))
      overlay: none
      card: {x: 999}
      """
    try space.run("render - -o a.png", input: spec)
    return try space.image("a.png")
  }

  @Test func everyEXIFOrientationComesOutUpright() throws {
    let photos = try (1...8).map {
      try background("exif-orientation/Portrait_\($0).jpg", width: 60, height: 90)
    }
    // Each photo carries its own number, so they are alike and not equal.
    #expect(photos.allSatisfy { $0.distance(to: photos[0]).mean < 3 })
  }

  @Test func aPNGFromABuiltAppMatchesItsOriginal() throws {
    let original = try background("pngsuite/basn2c08.png", width: 32, height: 32)
    #expect(try background("cgbi/basn2c08.png", width: 32, height: 32).matches(original))
    #expect(!original.bounds(of: [255, 255, 0]).isEmpty)
  }
}
