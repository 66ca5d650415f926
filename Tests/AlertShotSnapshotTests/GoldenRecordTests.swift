import AlertShotTestSupport
import AlertShotTesting
import Foundation
import Testing

/// From Swift too, a golden guards more than its pixels.
struct GoldenRecordTests {
  private let folder: TemporaryFolder

  init() throws {
    folder = try TemporaryFolder()
  }

  private func verify(_ transition: Transition, record: RecordMode = .missing) -> SnapshotResult? {
    verifySnapshot(
      of: Alert(title: "Hi", transition: transition), named: "a",
      options: RenderOptions(scale: 0.2),
      record: record, directory: URL(filePath: folder["g"])
    ).first
  }

  @Test func aTransitionFromAClosureIsKnownByItsPoses() {
    func shaking(by points: Double) -> Transition {
      Transition(duration: 0.5) { Pose(card: [.translate(x: points * $0 * (0.5 - $0))]) }
    }
    #expect(verify(shaking(by: 100))?.outcome == .recorded)
    #expect(verify(shaking(by: 100))?.outcome == .passed)
    #expect(verify(shaking(by: 200))?.outcome == .failed)
  }

  @Test(arguments: 0..<20)
  func anyChangeToAKeyframeFails(seed: Int) {
    var random = SeededRandom(seed: UInt64(seed))
    let numbers: [WritableKeyPath<Effect, Double?>] = [
      \.gap, \.rotate, \.rotateX, \.rotateY, \.depth, \.perspective, \.opacity, \.reveal,
    ]
    let points: [WritableKeyPath<Effect, Point?>] = [\.translate, \.shift, \.scale, \.anchor]
    var changed = Effect.scale(0.5)
    if seed % 2 == 0 {
      changed[keyPath: random.pick(numbers)] = Double(random.int(1...9))
    } else {
      changed[keyPath: random.pick(points)] = Point(x: 0.5, y: Double(random.int(1...9)))
    }
    #expect(verify(Transition(from: [.scale(0.5)], to: [.scale(0.5)]))?.outcome == .recorded)
    let result = verify(Transition(from: [.scale(0.5)], to: [changed]))
    #expect(result?.outcome == .failed)
    #expect(result?.explanation?.hasSuffix(" in dismiss") == true)
  }

  @Test func aGoldenWithNoRecordPassesByItsPixelsUntilAllAreRecorded() throws {
    let path = try #require(verify(.zoom)).goldenPath
    #expect(try Subprocess(["optipng", "-force", "-strip", "all", path]).status == 0)
    #expect(verify(.pop, record: .failed)?.outcome == .passed)
    #expect(verify(.zoom, record: .all)?.outcome == .recorded)
    #expect(verify(.pop)?.outcome == .failed)
  }

  @Test func aScannedAppThatWasNotReadWholeFailsAndHasNoOrphans() throws {
    try folder.write(
      "App/A.swift",
      #"func f() { UIAlertController(title: "A", message: nil, preferredStyle: .alert) }"#)
    try folder.write("App/B.swift", "func g() {")
    let spec = try Spec(scanning: URL(filePath: folder["App"]))
    let directory = URL(filePath: folder["g"])
    let results = verifySnapshot(
      of: spec, options: RenderOptions(scale: 0.2), record: .missing, directory: directory)
    #expect(spec.sourceDiagnostics.map(\.rule) == [.unreadableSource])
    #expect(results.map(\.outcome) == [.failed, .recorded])
    #expect(throws: AlertShotError.self) { try orphanedGoldens(in: directory, keeping: [spec]) }
    #expect(throws: AlertShotError.self) { try orphanedGoldens(in: directory, keeping: results) }
  }
}
