import AlertShotTestSupport
import AlertShotTesting
import Foundation
import Testing

/// Every call names its record mode, so the environment changes nothing.
struct LibraryTests {
  private let project: Project
  private let directory: URL
  private let screen = Screen(device: Device(width: 320, height: 240, scale: 1))
  private let alert = Alert(title: "Saved", transition: .zoom)

  init() throws {
    project = try Project()
    directory = URL(fileURLWithPath: project.folder["__Snapshots__"])
  }

  private func verify(
    _ alert: Alert, as images: SnapshotImages = .still, matrix: Matrix = Matrix(),
    options: RenderOptions = RenderOptions(), record: RecordMode = .missing,
    tolerance: Tolerance = .exact
  ) -> [SnapshotResult] {
    verifySnapshot(
      of: alert, as: images, named: "a", on: screen, matrix: matrix, options: options,
      record: record, tolerance: tolerance, directory: directory)
  }

  private func assert(
    _ title: String, named name: String, record: RecordMode = .missing, line: UInt = #line
  ) {
    assertSnapshot(
      of: Alert(title: title), named: name, on: screen, record: record, directory: directory,
      line: line)
  }

  /// Expects `body` to record an issue, and none that lacks `words`.
  private func expectFailure(_ words: String, line: Int? = nil, _ body: () -> Void) {
    withKnownIssue {
      body()
    } matching: {
      $0.comments.first?.rawValue.contains(words) == true
        && $0.sourceLocation?.fileID == #fileID && (line == nil || $0.sourceLocation?.line == line)
    }
  }

  @Test func recordsPassesAndFails() throws {
    #expect(verify(alert, record: .never).map(\.outcome) == [.failed])
    #expect(verify(alert).map(\.outcome) == [.recorded])
    #expect(verify(alert).map(\.outcome) == [.passed])
    let changed = Alert(title: Text("Saved", color: .systemRed), transition: .zoom)
    let failure = try #require(verify(changed).first)
    let found = try project.difference(project.golden(), #require(failure.actualPath))
    #expect(failure.outcome == .failed)
    #expect((failure.differentPixels, failure.maxDelta) == found)
    #expect(verify(changed, tolerance: Tolerance(channel: found.worst)).map(\.outcome) == [.passed])
    #expect(verify(changed, record: .failed).map(\.outcome) == [.recorded])
    #expect(verify(changed).map(\.outcome) == [.passed])
  }

  @Test func theCommandAcceptsTheLibrarysGoldens() throws {
    try project.write(
      "title: Saved\ntransition: zoom\nappearance: [light, dark]\nlocale: [de]\nframes: {present: [0.1]}"
    )
    let matrix = Matrix(appearances: [.light, .dark], locales: ["de"])
    _ = verify(alert, matrix: matrix)
    _ = verify(alert, as: .frames(.present, at: [0.1]), matrix: matrix)
    #expect(project.goldens.prefix(2) == ["a.dark.de.png", "a.dark.de.present-100ms.png"])
    #expect(try project.test("--record never").output == "4 passed, 0 failed, 0 recorded\n")
    let spec = try Spec(contentsOf: URL(fileURLWithPath: project.folder["a.yaml"]))
    let results = verifySnapshot(of: spec, record: .never, directory: directory)
    #expect(results.map(\.outcome) == [.passed, .passed, .passed, .passed])
  }

  @Test(arguments: [(10, [0, 100, 200, 250]), (8.01, [0, 125, 250])] as [(Double, [Int])])
  func everyFrameIsNamedByItsTime(fps: Double, times: [Int]) {
    let results = verify(alert, as: .frames(.present, fps: fps))
    #expect(results.map(\.name) == times.map { "a.present-\($0)ms" })
    #expect(project.goldens.count == times.count)
  }

  @Test func badInputIsAFailureThatSaysWhy() {
    let cases = [
      (verify(alert, as: .frames(.present, at: [])), "list some"),
      (verify(alert, as: .frames(.present, at: [.nan])), "between 0 and 10,000"),
      (verify(alert, as: .frames(.present, at: [0.1, 0.1001])), "would share the file name"),
      (verify(alert, as: .frames(.present, fps: 0)), "frame rate"),
      (verify(alert, as: .frames(.push, at: [0])), "no push phase"),
      (verify(alert, matrix: Matrix(locales: ["de", "DE"])), "ignores case"),
      (verify(alert, options: RenderOptions(scale: -1)), "scale"),
    ]
    for (results, words) in cases {
      #expect(results.map(\.outcome) == [.failed])
      #expect(results.first?.message.contains(words) == true)
    }
    #expect(project.goldens == [])
  }

  @Test(arguments: [1]) func theFunctionNamesTheGolden(unused: Int) {
    assertSnapshot(of: alert, on: screen, record: .missing, directory: directory)
    #expect(project.goldens == ["theFunctionNamesTheGolden.png"])
  }

  @Test func aFailureIsAtTheCallersLine() {
    _ = verify(Alert(title: "Saves"))
    expectFailure("pixels differ", line: #line + 1) {
      assertSnapshot(of: alert, named: "a", on: screen, record: .never, directory: directory)
    }
  }

  @Test func twoAssertionsCannotShareAGolden() {
    assert("Saved", named: "OK", line: 7)
    let stamp = Files.stamp(project.golden("OK"))
    expectFailure("LibraryTests.swift:7 already uses 'OK.png'") { assert("Saved", named: "OK") }
    expectFailure("ignores case") { assert("Saved", named: "ok", line: 7) }
    expectFailure("put the argument in the name") {
      assert("Gone", named: "OK", record: .all, line: 7)
    }
    #expect(project.goldens == ["OK.png"])
    #expect(Files.stamp(project.golden("OK")) == stamp)
  }

  @Test func fiftyAssertionsInParallelTwice() async {
    for record in [RecordMode.missing, .never] {
      await withTaskGroup { group in
        for number in 10..<60 {
          group.addTask { assert("Alert \(number)", named: "n\(number)", record: record) }
        }
      }
      #expect(project.goldens == (10..<60).map { "n\($0).png" })
    }
  }
}
