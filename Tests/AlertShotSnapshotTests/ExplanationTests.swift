import AlertShotTestSupport
import AlertShotTesting
import Foundation
import Testing

/// A failure says what changed, in words.
struct ExplanationTests {
  private func explanation(from old: String, to new: String) throws -> String? {
    let folder = try TemporaryFolder()
    let results = try [old, new].flatMap {
      verifySnapshot(
        of: try Spec(text: $0), options: RenderOptions(scale: 0.5), record: .missing,
        directory: URL(filePath: folder["goldens"]))
    }
    try #require(results.map(\.outcome) == [.recorded, .failed])
    #expect(results[1].message.hasPrefix(results[1].explanation ?? ""))
    return results[1].explanation
  }

  @Test(
    arguments: [
      ("title: Löschen 😀", "title: 削除", "the title was 'Löschen 😀' and is '削除'"),
      (
        "title: A\nbuttons: [No, Yes]",
        "title: \"A\\nB\\nC\"\nbuttons: [No, 'Yes, delete every photo']",
        "the title was 'A' and is 'A\nB\nC'; it now takes three lines; a button was 'Yes' and is "
          + "'Yes, delete every photo', and the buttons stack"
      ),
      ("title: A", "title: A\nmessage: B", "the message 'B' is new"),
      (
        "buttons: [A, B, C]", "buttons: [A, C]",
        "the button 'B' is gone, and the buttons share a row"
      ),
      ("buttons: [A, B]", "buttons: [B, A]", "the buttons are in another order"),
      (
        "buttons: [A]", "buttons: [{title: A, role: destructive}]",
        "the button 'A' is #FF3B30, not #007AFF"
      ),
      ("title: A", "title: {text: A, font: 20}", "the title is set at 20 pt, not 17"),
      (
        "title: A\ncard: {height: 90}", "title: A\ncard: {height: 99}",
        "the card was 270x90 pt and is 270x99 pt"
      ),
      (
        "title: A\ncard: {x: 1, y: 99}", "title: A\ncard: {x: 9, y: 99}",
        "the card moved from (1, 99) to (9, 99)"
      ),
      ("title: A", "title: A\nstyle: plain", "the style was ios18 and is plain"),
      ("content: [{label: A}]", "content: [{label: A}, {switch: on}]", "the switch is new"),
      ("title: A", "title: A\nbackground: red", nil),
    ] as [(String, String, String?)])
  func tellsTheChange(old: String, new: String, words: String?) throws {
    #expect(try explanation(from: old, to: new) == words)
  }

  @Test func aLongTextIsCutToWhereItChanges() throws {
    let start = "message: " + String(repeating: "word ", count: 100)
    let words = try #require(try explanation(from: start + "old", to: start + "new"))
    #expect(words.contains("word old' and is '…word"))
    #expect(words.count < 200)
  }

  @Test func aGoldenThatHasLostItsRecordIsComparedByItsPixels() throws {
    let project = try Project()
    try project.test()
    try project.tool("optipng", "-force", "-strip", "all", project.golden())
    try project.test("--record never")
    try project.write("title: Gone")
    #expect(try project.test(status: 1).output.contains(/^a: \d+ pixels differ/))
  }

  /// The screen has 76,800 pixels, and a row of the mark has 96.
  @Test(
    arguments: [("0.125%", 0), ("0.124%", 1), ("96", 0), ("95", 1), ("101%", 2)]
      as [(String, Int32)])
  func aShareOfThePixelsMayDiffer(limit: String, status: Int32) throws {
    let start =
      "style: plain\ncard: {x: 0, y: 0, width: 200, height: 99}\ncontent: [{row: [], frame: [20, 20, 96, 1], color: "
    let project = try Project(start + "red}]")
    try project.test()
    try project.write(start + "blue}]")
    try project.test("--max-pixels \(limit)", status: status)
  }
}
