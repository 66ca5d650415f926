import AlertShotTestSupport
import Foundation
import Testing

@Suite struct BaselineTests {
  private static let check = "lint a.yaml --strict --baseline b.json"
  private static let update = check + " --update-baseline"

  private let space: Workspace

  init() throws {
    space = try Workspace.withWideGerman()
    try space.run(Self.update)
  }

  private func entries() throws -> [JSONValue] {
    try JSONValue(path: space.folder["b.json"]).findings.list
  }

  private func mend() throws { try space.writeTable("de", "quit = Ende; reset = Neu; go = Los;") }

  @Test func knownFindingsFailNothing() throws {
    let run = try space.run(Self.check)
    #expect(run.output == "")
    #expect(run.errors == "8 variants: 0 errors, 0 warnings; 4 in the baseline\n")
    #expect(try JSONValue(path: space.folder["b.json"]).version.double == 1)
    #expect(try entries().map(\.alert.string) == ["quit", "reset"])
  }

  @Test func itSurvivesMovedLinesOtherFiguresAndAnotherWorkingFolder() throws {
    let before = try space.bytes("b.json")
    try space.writeTable("de", "\n\ngo = '\(Workspace.wide) it';\nquit = Ende; reset = Neu;")
    try space.tool("(echo '# Moved'; cat a.yaml) >moved && mv moved a.yaml")
    #expect(try space.run(Self.check).errors.lines.count == 1)
    try space.tool(#"cd s && "$ALERTSHOT" lint .. --baseline ../b.json --update-baseline"#)
    #expect(try space.bytes("b.json") == before)
  }

  @Test func onlyWhatIsNewFails() throws {
    try space.writeTable("de", "quit = Ende; go = '\(Workspace.wide)';")
    #expect(try space.attempt(Self.check).status == 1)
    #expect(
      try space.findings("a.yaml --baseline b.json") == [
        "reset.light.de missing-translation", "reset.dark.de missing-translation",
      ])
  }

  @Test func aFurtherScreenIsNewToALayoutsFaultButNotToATranslations() throws {
    try space.writeTable("de", "quit = Ende; go = '\(Workspace.wide)';")
    try space.run(Self.update)
    let found = try space.findings("a.yaml --baseline b.json --appearance dark --text-size l,xl")
    #expect(Set(found.map { $0.split(separator: ".")[2] }) == ["xl"])
    #expect(!found.contains { $0.hasSuffix("missing-translation") })
  }

  @Test func entriesThatAreNoLongerNeededAreReportedAndThenRemoved() throws {
    try mend()
    #expect(
      try space.run(Self.check).errors.lines.first
        == "b.json:9:5: warning: text-shrunk of 'go' in quit, de is no longer found on 2 screens; "
        + "remove it with '--update-baseline'")
    #expect(try space.json(Self.check + " --format json").baseline.unneeded.list.count == 4)
    #expect(try space.run(Self.check + " --format markdown").output.contains("No longer needed"))
    try space.run(Self.update)
    #expect(try entries().isEmpty)
  }

  @Test(arguments: [
    "a.yaml --only quit", "a.yaml --locale en", "a.yaml --disable text-shrunk", "other.yaml",
  ])
  func aNarrowedRunReportsAndRemovesNone(narrowing: String) throws {
    try mend()
    try space.folder.write("other.yaml", "title: Hi")
    #expect(try space.run("lint --baseline b.json " + narrowing).errors.lines.count == 1)
    let update = try space.run("lint --baseline b.json --update-baseline " + narrowing)
    #expect(update.errors.contains("nothing is removed from b.json, since"))
    #expect(try entries().count == 2)
  }

  @Test func theFlagsThatWroteItNarrowNothing() throws {
    try space.run("lint a.yaml --locale de,en --baseline c.json --update-baseline")
    try mend()
    let run = try space.run("lint a.yaml --locale en --locale de --baseline c.json")
    #expect(run.errors.contains("no longer found"))
  }

  @Test func theEntriesOfADeletedSpecAreNoLongerNeeded() throws {
    try space.tool("rm a.yaml && echo 'title: Hi' >other.yaml")
    #expect(try space.run("lint . --baseline b.json").errors.contains("no longer found"))
  }

  @Test func aRunWithBadInputLeavesItAlone() throws {
    let before = try space.bytes("b.json")
    try space.folder.write("a.yaml", "mesage: Hi")
    let run = try space.attempt(Self.update)
    #expect(run.status == 2)
    #expect(!run.errors.contains("no longer found"))
    #expect(try space.bytes("b.json") == before)
  }

  @Test(arguments: [
    ("", "cannot be read as a baseline"), ("title: Hi", "cannot be read as a baseline"),
    (#"{"version": 1, "findings": []}"#, "this is no baseline"),
    (#"{"format": "alertshot-baseline", "version": 2}"#, "upgrade alertshot"),
    (#"{"format": "alertshot-baseline", "version": 1, "findings": [3]}"#, "needs 'rule'"),
  ])
  func anyOtherFileIsKept(text: String, message: String) throws {
    try space.folder.write("b.json", text)
    let run = try space.attempt(Self.update)
    #expect(run.status == 2)
    #expect(run.errors.contains(message))
    #expect(try space.bytes("b.json") == Data(text.utf8))
  }

  @Test(arguments: [
    ("--baseline none.json", "add '--update-baseline'"), ("--update-baseline", "add '--baseline"),
  ])
  func whatIsMissingIsNamed(flags: String, cure: String) throws {
    let run = try space.attempt("lint a.yaml " + flags)
    #expect(run.status == 2)
    #expect(run.errors.contains(cure))
  }

  @Test func aCatalogueAloneHasOneToo() throws {
    try space.writeTable("de", "quit = '%@';")
    try space.run("lint s --baseline c.json --update-baseline")
    try space.writeTable("de", "\nreset = '%d';\nquit = '%@';")
    #expect(try space.findings("s --baseline c.json") == ["reset format-mismatch"])
    #expect(try space.attempt("lint s --baseline c.json").errors.contains("of 'reset' in de is no"))
  }

  @Test func aSecondCopyOfAKnownLiteralIsNew() throws {
    func write(_ names: String...) throws {
      let call = #"UIAlertController(title: "Hello there", message: nil, preferredStyle: .alert)"#
      try space.folder.write("s/A.swift", names.map { "\nfunc \($0)() { \(call) }" }.joined())
    }
    try space.folder.write("a.yaml", "scan: s")
    try write("first")
    try space.run(Self.update)
    try write("renamed")
    try space.run(Self.check)
    try write("renamed", "second")
    #expect(try space.findings("a.yaml --baseline b.json") == [" unlocalized-text"])
  }

  @Test(arguments: 0..<4)
  func anyWordsAreKnownAgain(seed: UInt64) throws {
    var random = SeededRandom(seed: seed)
    let pieces = [#"\""#, #"\\"#, #"\n"#, #"\t"#, #"\u2028"#, "é", "e\u{301}", "*", " ", "😀", "%"]
    let alerts = (0..<8).map { number in
      let words = (0..<5).compactMap { _ in pieces.randomElement(using: &random) }.joined()
      return #"{name: "\#(number)\#(words)", title: "\#(words)\U00013000"}"#
    }
    try space.folder.write("a.yaml", "alerts: [\(alerts.joined(separator: ", "))]")
    try space.run(Self.update)
    #expect(
      try space.run(Self.check).errors == "8 variants: 0 errors, 0 warnings; 8 in the baseline\n")
  }
}
