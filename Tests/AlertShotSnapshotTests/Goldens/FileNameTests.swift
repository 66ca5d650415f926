import AlertShotSupport
import AlertShotTestSupport
import Testing

struct FileNameTests {
  @Test(arguments: [
    ("delete-photo", "delete-photo"), ("v1.2_final", "v1.2_final"), ("削除", "削除"),
    ("हिन्दी", "हिन्दी"), ("a/b", "a-b"), ("../x", "x"), ("-rf", "rf"), ("Delete it?", "Delete-it"),
    ("a\\b:\n*c.", "a-b-c"), ("NUL", "NUL_"), ("com1.old", "com1_.old"), ("comb", "comb"),
  ])
  func stems(name: String, stem: String) {
    #expect(FileName.stem(name: name, values: []) == stem)
    #expect(FileName.stem(name: name, values: ["zh-Hans", "dark"]) == stem + ".zh-Hans.dark")
  }

  @Test func composedAndDecomposedNamesHaveTheSameBytes() {
    let stem = FileName.stem(name: "e\u{301}\u{1112}\u{1161}\u{11AB}", values: [])
    #expect(Array(stem.utf8) == Array("\u{E9}\u{D55C}".utf8))
  }

  /// The digest was worked out in Python.
  @Test func longNamesAreCutAndStayApart() {
    let name = String(repeating: "漢", count: 100)
    let stem = FileName.stem(name: name, values: ["de"])
    #expect(stem == String(repeating: "漢", count: 20) + "-c1a2edc7dddb.de")
    #expect(FileName.stem(name: name + "字", values: ["de"]) != stem)
  }

  @Test(arguments: 0..<100 as Range<UInt64>) func anyNameIsSafe(seed: UInt64) {
    var random = SeededRandom(seed: seed)
    let pieces = ["/", ".", "-", " ", "\0", "\\", "<", "?", "\u{202E}", "\u{301}", "a", "漢", "😀"]
    let texts = (0...random.int(0...6)).map { _ in
      (0..<random.pick([0, 2, 40, 400])).map { _ in random.pick(pieces) }.joined()
    }
    let stem = FileName.stem(name: texts[0], values: Array(texts.dropFirst()))
    #expect((stem + ".frame-0000.expected.png").utf8.count <= 255)
    #expect(stem.utf8.first.map { !".-".utf8.contains($0) } == true)
    #expect(!stem.unicodeScalars.contains(where: "/ \0\\<?\u{202E}".unicodeScalars.contains))
  }

  @Test(arguments: [["a/b", "a-b"], ["OK", "ok"], ["same", "same"], ["ΟΔΟΣ", "οδος"]])
  func aCollisionNamesBoth(names: [String]) throws {
    let entries = (names + ["other"]).enumerated().map { line, name in
      (FileName.stem(name: name, values: []), name, Optional(FileLocation(file: "s", line: line)))
    }
    try FileName.checkCollisions(Array(entries.dropFirst()))
    let error = #expect(throws: AlertShotError.self) { try FileName.checkCollisions(entries) }
    #expect(
      error?.description.hasPrefix("s:1: error: '\(names[1])' and '\(names[0])' (s:0)") == true)
  }
}
