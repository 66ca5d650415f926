import AlertShotTestSupport
import Testing

@testable import AlertShotKit

struct SnapshotFolderTests {
  let root: TemporaryFolder
  let mark = GoldenMark(revision: 2, options: "{crop: screen}")
  let image = Bitmap.flat([10, 20, 30])
  let changed = Bitmap.flat([10, 20, 30]).setting(x: 3, y: 2, to: [10, 20, 37])

  init() throws {
    root = try TemporaryFolder()
  }

  func folder(_ mode: RecordMode, _ tolerance: Tolerance = .exact) -> SnapshotFolder {
    SnapshotFolder(path: root["goldens"], record: mode, tolerance: tolerance, failures: root["out"])
  }

  @discardableResult
  func verify(_ image: Bitmap, _ mode: RecordMode, _ tolerance: Tolerance = .exact)
    -> SnapshotResult
  {
    folder(mode, tolerance).verify(image, stem: "a", title: "A", mark: mark)
  }

  func goldenIs(_ wanted: Bitmap) throws -> Bool {
    let run = try Subprocess(["convert", root["goldens/a.png"], "-depth", "8", "rgb:-"])
    return run.outputBytes == wanted.bytes
  }

  @Test(arguments: [RecordMode.all, .failed, .missing])
  func recordsAMissingGolden(mode: RecordMode) throws {
    #expect(verify(image, mode).outcome == .recorded)
    #expect(try goldenIs(image))
    #expect(verify(image, .never).outcome == .passed)
    #expect(root.names() == ["goldens"])
  }

  @Test func neverFailsOnAMissingGoldenAndShowsTheImage() {
    let result = verify(image, .never)
    #expect(result.outcome == .failed)
    #expect(result.message.contains("ALERTSHOT_RECORD=missing"))
    #expect(root.names() == ["out"])
    #expect(root.names(in: "out") == ["a.actual.png"])
  }

  @Test(arguments: [
    (RecordMode.never, 0, SnapshotResult.Outcome.failed), (.missing, 0, .failed),
    (.failed, 0, .recorded), (.all, 0, .recorded), (.never, 7, .passed), (.missing, 7, .passed),
    (.failed, 7, .passed), (.all, 7, .recorded),
  ])
  func aChangeByMode(mode: RecordMode, channel: Int, outcome: SnapshotResult.Outcome) throws {
    verify(image, .missing)
    #expect(verify(changed, mode, Tolerance(channel: channel)).outcome == outcome)
    #expect(try goldenIs(outcome == .recorded ? changed : image))
  }

  @Test func aFailureIsExplainedThenCleared() throws {
    verify(image, .missing)
    let result = verify(changed, .missing)
    #expect(
      result.message == "1 pixel differs (2.08%), by up to 7 of 255, within 1x1 px at (3, 2); "
        + "to accept the change, run again with ALERTSHOT_RECORD=failed")
    #expect(result.differentPixels == 1)
    #expect(result.maxDelta == 7)
    #expect(try ImageDecoder.read(#require(result.expectedPath))[3, 2] == [10, 20, 30, 255])
    #expect(try ImageDecoder.read(#require(result.actualPath))[3, 2] == [10, 20, 37, 255])
    #expect(try ImageDecoder.read(#require(result.differencePath))[3, 2] == [255, 0, 0, 255])
    #expect(verify(image, .missing).outcome == .passed)
    #expect(root.names(in: "out").isEmpty)
  }

  @Test(arguments: RecordMode.allCases)
  func anOptimisedGoldenPassesAndIsLeftAlone(mode: RecordMode) throws {
    let path = verify(changed, .missing).goldenPath
    let ours = try Files.read(path, limit: 1 << 20, kind: "golden")
    #expect(try Subprocess(["optipng", "-force", "-i1", path]).status == 0)
    #expect(!Files.holds(path, [ours]))
    let stamp = Files.stamp(path)
    #expect(verify(changed, mode).outcome == .passed)
    #expect(Files.stamp(path) == stamp)
  }

  @Test(arguments: [
    ("version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n", "LFS"),
    ("not an image", "cannot be compared"), ("", "cannot be compared"),
  ])
  func aGoldenThatIsNoImageSaysSo(contents: String, words: String) throws {
    try root.write("goldens/a.png", contents)
    let result = verify(image, .missing)
    #expect(result.outcome == .failed)
    #expect(result.message.contains(words))
    #expect(root.names(in: "out") == ["a.actual.png"])
    #expect(verify(image, .failed).outcome == .recorded)
  }

  @Test func aGoldenOfAnotherSizeGivesBothSizes() {
    verify(image, .missing)
    let result = verify(.flat([10, 20, 30], width: 9), .missing)
    #expect(result.outcome == .failed)
    #expect(result.message.contains("expected 8x6 px, got 9x6 px"))
  }

  @Test func aMismatchSurvivesAnUnwritableFailureFolder() throws {
    verify(image, .missing)
    try root.write("out", "a file")
    let result = verify(changed, .never)
    #expect(result.message.contains("1 pixel differs"))
    #expect(result.message.contains("cannot make"))
    #expect(result.outcome == .failed)
    #expect(result.actualPath == nil)
  }

  @Test func orphansAreUnclaimedPictures() throws {
    #expect(try folder(.never).leftovers(keeping: []).orphans.isEmpty)
    for stem in ["a", "old"] {
      _ = folder(.missing).verify(image, stem: stem, title: "", mark: mark)
    }
    try root.write("goldens/._a.png", "")
    #expect(try folder(.never).leftovers(keeping: ["a"]).foreignFile == nil)
    for name in ["empty.png", "notes.txt", "inner.png/b.png"] {
      try root.write("goldens/" + name, "")
    }
    let leftovers = try folder(.never).leftovers(keeping: ["a"])
    #expect(leftovers.orphans == [root["goldens/old.png"]])
    #expect(leftovers.foreignFile == root["goldens/empty.png"])
  }

  @Test func aRenameOfCaseAloneKeepsTheLiveGolden() throws {
    _ = folder(.missing).verify(image, stem: "A", title: "A", mark: mark)
    #expect(try folder(.never).leftovers(keeping: ["a"]).orphans.isEmpty)
    guard !Files.exists(root["goldens/a.png"]) else { return }
    #expect(verify(image, .never).message.contains("'A.png' differs by case alone"))
    verify(image, .missing)
    #expect(try folder(.never).leftovers(keeping: ["a"]).orphans == [root["goldens/A.png"]])
  }

  @Test func manyThreadsShareAFolder() throws {
    let shared = folder(.missing)
    for allowed in [[SnapshotResult.Outcome.recorded, .passed], [.passed]] {
      let outcomes = try Parallel.map(100, jobs: 8) { index in
        shared.verify(
          Bitmap.flat([UInt8(index / 2), 0, 0]), stem: "\(index / 2)", title: "", mark: mark
        )
        .outcome
      }
      #expect(outcomes.allSatisfy(allowed.contains))
      #expect(root.names(in: "goldens") == (0..<50).map { "\($0).png" }.sorted())
    }
  }
}
