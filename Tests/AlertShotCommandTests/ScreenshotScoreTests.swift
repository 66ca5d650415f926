import AlertShotTestSupport
import Testing

/// The command against public screenshots that iOS drew, by the scorer that comes with them.
@Suite(.enabled(if: Conformance.isAvailable)) struct ScreenshotScoreTests {
  /// The least share that must be right, and the fewest cases that must be counted.
  private static let targets: [(measure: String, share: Double, count: Int)] = [
    ("wrapped texts", 0.9, 70), ("unwrapped texts", 0.9, 40), ("ink widths", 0.9, 100),
  ]

  @Test func theScoresReachTheirTargets() throws {
    let folder = Conformance.path("reference/uikit")
    let run = try Subprocess([
      "python3", folder + "/score.py", AlertShotBinary.path, folder + "/cases.json",
    ])
    try #require(run.status == 0, "\(run.errors)")
    for target in Self.targets {
      let line = try #require(
        run.output.split(separator: "\n").last { $0.hasPrefix(target.measure + ": ") })
      let numbers = line.split(separator: " ").compactMap { Int($0) }
      try #require(numbers.count == 2)
      #expect(numbers[1] >= target.count, "\(line)")
      #expect(Double(numbers[0]) >= target.share * Double(numbers[1]), "\(run.output)")
    }
  }
}
