import AlertShotTestSupport
import AlertShotTesting
import Foundation
import Testing

@testable import AlertShotKit

/// What a golden records of how it was made, and what a failure makes of that.
struct MarkTests {
  @Test func otherProgramsCanReadTheMark() throws {
    let project = try Project()
    try project.test("--crop card --padding 4")
    let notes = try project.tool("pngcheck", "-t", project.golden())
    #expect(notes.contains("AlertShot drawing:\n    \(Renderer.revision)\n"))
    #expect(notes.contains("AlertShot output:\n    {crop: card, padding: 4}\n"))
  }

  @Test func otherOptionsAreNamedAndTheCureWorks() throws {
    let project = try Project()
    try project.test("--crop card --scale 2")
    let failure = try project.test(status: 1).output
    #expect(failure.contains("the options differ"))
    #expect(!failure.contains("--record"))
    let cure = try #require(failure.firstMatch(of: /put '(output: .*)' in the spec/)).1
    try project.write("title: Saved\n\(cure)")
    try project.test("--record never")
    let spec = try Spec(contentsOf: URL(filePath: project.folder["a.yaml"]))
    assertSnapshot(
      of: spec, record: .never, directory: URL(filePath: project.folder["__Snapshots__"]))
  }

  @Test(arguments: [
    ("{crop: card, padding: 9, scale: 2}", "", "--crop card --padding 9 --scale 2"),
    ("{crop: card, scale: 2}", "--scale 3 --padding 2", "--crop card --padding 2 --scale 3"),
    ("{crop: card}", "--frame", "--frame"),
    ("{frame: true}", "--crop card", "--crop card"),
    ("{crop: card, padding: 9}", "--crop screen", ""),
  ])
  func aFlagWinsOverTheSpecsOutput(output: String, flags: String, same: String) throws {
    let project = try Project()
    try project.write("title: Saved\noutput: \(output)", to: "b.yaml")
    try project.run("render a.yaml -o a.png \(same)")
    try project.run("render b.yaml -o b.png \(flags)")
    try project.tool("cmp", "a.png", "b.png")
  }

  @Test(arguments: [
    (2, "it is of revision 2 of the drawing, and this is revision 3"),
    (3, "; to accept the change"),
    (4, "a later AlertShot recorded it"),
  ])
  func aFailureNamesAnotherRevision(recorded: Int, words: String) throws {
    let root = try TemporaryFolder()
    let folder = SnapshotFolder(
      path: root["g"], record: .missing, tolerance: .exact, failures: root["f"])
    func verify(red: UInt8, revision: Int) -> SnapshotResult {
      folder.verify(
        Bitmap(width: 1, height: 1, hasAlpha: false, bytes: [red, 0, 0]), stem: "a", title: "a",
        mark: GoldenMark(revision: revision, options: ""))
    }
    #expect(verify(red: 0, revision: recorded).outcome == .recorded)
    #expect(verify(red: 0, revision: 3).outcome == .passed)
    #expect(verify(red: 9, revision: 3).message.contains(words))
  }
}
