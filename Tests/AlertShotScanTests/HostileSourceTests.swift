import AlertShotSupport
import AlertShotTestSupport
import Foundation
import Testing

@testable import AlertShotScan

@Suite struct HostileSourceTests {
  private static let sample = URL(filePath: #filePath).appending(path: "../../../samples/Larder")
    .standardized

  private func message(beside bad: String) throws -> [String] {
    let app = try App(["Bad.swift": bad, "Good.swift": showing(#""A""#)])
    #expect(app.titles == ["A"])
    return app.messages
  }

  @Test func openBracketsPastTheLimitLeaveOnlyThatFileOut() throws {
    #expect(
      try message(beside: String(repeating: "(", count: 100_000)) == [
        "left out of the scan: these brackets are nested past the limit of 128 levels; flatten them"
      ])
  }

  @Test func anUnpairedBracketIsNamed() throws {
    let app = try App(swift: "func f() {\n  g(1]\n}")
    #expect(app.findings == ["A.swift:2:4 unreadable-source"])
  }

  @Test func aHugeFileIsRefusedUnread() throws {
    let folder = try TemporaryFolder()
    let file = try #require(FileHandle(forWritingAtPath: folder.write("Huge.swift", "")))
    try file.truncate(atOffset: 50 << 20)
    #expect(
      try Scan(path: folder.path).findings.map(\.message) == [
        "left out of the scan: this source file is past the limit of 16 MB; use a smaller file"
      ])
  }

  @Test func aCycleOfLinksIsWalkedOnce() throws {
    let folder = try TemporaryFolder()
    try folder.write("App/A.swift", showing(#""A""#))
    try FileManager.default.createSymbolicLink(
      atPath: folder["App/Loop"], withDestinationPath: "..")
    try FileManager.default.createSymbolicLink(atPath: folder["Self"], withDestinationPath: "Self")
    #expect(try Scan(path: folder.path).forms.map(\.location.file) == ["App/A.swift"])
    try folder.write("Other/B.swift", showing(#""B""#))
    #expect(try Scan(path: folder["App"]).forms.map(\.location.file) == ["A.swift"])
  }

  @Test(arguments: [
    "func a() -> String { b() }; func b() -> String { a() }",
    "func a() -> String { b() + b() }; func b() -> String { a() + a() }",
    "func a() -> String { c }; let c = d; let d = c",
  ])
  func recursionEndsWithAReason(declarations: String) throws {
    let app = try App(swift: showing("a()") + declarations)
    #expect(app.lines == [3])
    #expect(app.messages.first?.hasPrefix("the code that makes this alert is recursive") == true)
  }

  @Test func wrappersThatCallEachOtherEnd() throws {
    let ring = (0..<8).map { number in
      "func w\(number)(_ text: String) { " + (0..<8).map { "w\($0)(text)" }.joined(separator: "; ")
        + " }\n"
    }
    let source = ring.joined().replacing(
      "func w0(_ text: String) {", with: "func w0(_ text: String) { Alert(title: Text(text));")
    #expect(try App(swift: source + #"func top() { w3("A") }"#).titles.contains("A"))
  }

  @Test(arguments: [
    (#""a""#, #" + "a""#), ("x", ".y"), ("x", "()"), ("x", " ? x : x"), ("", "!"), ("x", " ?? x"),
    ("", "let "),
    ("", "if "), ("x", " = x"), ("", "x as [Int]? "),
  ])
  func aVeryLongExpressionEnds(start: String, repeated: String) throws {
    let app = try App(swift: showing(start + String(repeating: repeated, count: 20_000)))
    #expect(app.lines.count + app.findings.count > 0)
  }

  @Test func aTextThatDoublesIsPastTheLimit() throws {
    let app = try App(
      swift: showing("s", after: #"var s = "ab";"# + String(repeating: "s = s + s;", count: 40)))
    #expect(app.findings == ["A.swift:3 unreadable-source"])
  }

  @Test(arguments: [
    "App/PantryView.swift", "App/SyncViewController.swift", "App/Strings.swift",
    "Legacy/AccountViewController.m",
  ])
  func mutatedSourceGivesDistinctNames(path: String) throws {
    let folder = try TemporaryFolder()
    try FileManager.default.copyItem(atPath: Self.sample.path, toPath: folder["App"])
    let original = [UInt8](try Data(contentsOf: Self.sample.appending(path: path)))
    let fragments = [
      "\"", "\"\"\"", "\\(", "#\"", "/*", "\n#if ", "\n#else\n", "\n#define ", "{}", "()", "[]",
      " ? ", ":", ".init", "case ",
      "switch x {}", " in ", "^", "@", "<", "`", "'", "/", "func ", "let ", "%@", "self.", "=",
    ]
    var random = SeededRandom(seed: 15)
    for _ in 0..<150 {
      try folder.write("App/" + path, bytes: random.mutated(original, fragments: fragments))
      let names = try Scan(path: folder["App"]).alerts.map(\.name)
      #expect(names.distinct == names)
    }
  }
}
