import AlertShotTestSupport
import Testing

/// The command against public screenshots that iOS drew, by the scorer that comes with them.
@Suite(.enabled(if: Conformance.isAvailable)) struct ScreenshotScoreTests {
  @Test func theScoresAreThoseThatTheManualGives() throws {
    let folder = Conformance.path("reference/uikit")
    let run = try Subprocess([
      "python3", folder + "/score.py", AlertShotBinary.path, folder + "/cases.json",
    ])
    try #require(run.status == 0, "\(run.errors)")
    #expect(
      run.output.split(separator: "\n").suffix(5) == [
        "unwrapped texts: 57 of 57", "wrapped texts: 78 of 79", "frames: 21 of 21",
        "baselines: 109 of 109", "ink widths: 105 of 107",
      ], "\(run.output)")
  }
}
