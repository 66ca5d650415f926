import AlertShotDocuments
import AlertShotSupport
import AlertShotTestSupport
import Foundation
import Testing

struct ReadingTests {
  static let yaml = "title: Löschen 😝\nmessage: |\n  one\n  two\nbuttons: [Yes, No]\n"
  static let json =
    "{\n\t\"title\": \"Löschen \\ud83d\\ude1d\",\n\t\"message\": \"one\\ntwo\\n\",\n"
    + "\t\"buttons\": [\"Yes\", \"No\"]\n}\n"
  static let encodings: [String.Encoding] = [.utf8, .utf16LittleEndian, .utf16BigEndian]

  @Test(arguments: [yaml, "---\n" + yaml, json], encodings)
  func everyWayOfSavingGivesTheSameValues(clean: String, encoding: String.Encoding) throws {
    for mark in ["", "\u{FEFF}"] {
      for lineEnd in ["\n", "\r\n", "\r"] {
        let text = mark + clean.replacingOccurrences(of: "\n", with: lineEnd)
        let root = try Document.parse(Array(#require(text.data(using: encoding))), file: "a")
        #expect(root.outline == "{title=<Löschen 😝> message=<one\ntwo\n> buttons=[<Yes> <No>]}")
      }
    }
  }

  @Test(arguments: [
    ("title: 1.10\nlocale: no\nx: ~\ny:", "{title=<1.10> locale=<no> x=<~> y=nil}"),
    (#"a: "\U0001F61D \\ud83d \u00e9""#, #"{a=<😝 \ud83d é>}"#),
    (#"a: '\ud83d\ude1d'"#, #"{a=<\ud83d\ude1d>}"#),
    ("a: \"x\u{2028}y\"\nb: c", "{a=<x\u{2028}y> b=<c>}"),
    ("a: Erreur\u{A0}:\u{A0}5", "{a=<Erreur\u{A0}:\u{A0}5>}"),
    ("a: >-\n  x\n  y\nb: |-\n  \u{A0}#fff", "{a=<x y> b=<\u{A0}#fff>}"),
    ("a: &n [1]\nb: *n", "{a=[<1>] b=[<1>]}"),
    (
      "- &a {x: 1, y: 1}\n- &b {y: 2, z: 2}\n- {<<: [*a, *b], x: 3}",
      "[{x=<1> y=<1>} {y=<2> z=<2>} {y=<1> z=<2> x=<3>}]"
    ),
    ("a: #add a border\n  b: 1\nc: # none\nd: red #f00", "{a={b=<1>} c=nil d=<red>}"),
    ("{title: Saved, n: [1, 2]}", "{title=<Saved> n=[<1> <2>]}"),
    ("{\"title\": Saved}", "{title=<Saved>}"),
    ("a: !!str 1\n---\n", "{a=<1>}"),
    (
      "// c\n{\"a\": [-1.5e3, true, null,], /* c */\n\u{A0}\"b\": \"\\/\",}",
      "{a=[<-1.5e3> <true> nil] b=</>}"
    ),
  ])
  func values(text: String, expected: String) throws {
    #expect(try parse(text).outline == expected)
  }

  @Test(arguments: ["{\"é\": 1,\n \"😝\": \"é\", \"b\": [2]}", "{ é : 1,\n  😝 :  é ,  b : [2]}"])
  func placesCountCharacters(text: String) throws {
    #expect(try parse(text)["b"]?.items?.first?.location.description == "a.yaml:2:18")
  }

  @Test(arguments: [
    ("a: 1\ncolor: #007AFF\n", "2:8", "quote it: \"#007AFF\""),
    ("a:\n  - #fff\n", "2:5", "quote it"),
    ("a: {color: #007AFF, width: 2}\nb: 1\n", "1:12", "quote it"),
    ("a: {title: 'x #fff]', color: #007AFF}", "1:30", "quote it"),
    ("a: [red, #007AFF]\nb: 1\n", "1:10", "quote it"),
    ("a: [\n  #FF0000,\n  blue\n]", "2:3", "quote it"),
    ("a: {\n  color: #FF0000\n}", "2:10", "quote it"),
    ("overlay: {color: #0000FF80}\nbuttons:\n  - OK\n", "1:18", "quote it"),
    ("title: #1 fan", "1:8", "quote it"),
    ("a: 1\nmessage: Error: disk full", "2:15", "quote it"),
    ("a: %d files", "1:4", "quote it"),
    ("a: @you", "1:4", "quote it"),
    ("a: `ls`", "1:4", "quote it"),
    ("a: *Note* this", "1:4", "quote it"),
    ("a: *bold", "1:4", "quote it"),
    ("a: !Warning", "1:4", "quote it"),
    ("a: &more", "1:4", "quote it"),
    ("a: > 5 left", "1:4", "quote it"),
    ("a: - b", "1:4", "quote it"),
    ("a: {{name}}", "1:5", "quote the whole text"),
    ("a: \"Maps\" wants access", "1:11", "quote the whole text"),
    ("a: [Beta] build", "1:11", "quote the whole text"),
    ("a: 'Don't'", "1:9", "quote"),
    ("a: \"open\nb: 1\n", "1:4", "never closed"),
    (#"a: "C:\Users""#, "1:9", "backslash"),
    ("a: [1, 2\nb: 3\n", "1:4", "bracket is not closed"),
    ("a: 1\nb:2\nc: 3", "2:1", "a colon and a space"),
    ("a:\n    b: 1\n  c: 2", "3:3", "indent it"),
    ("a:\n\tb: 1", "2:1", "tabs"),
    ("a:\n  b: 1\n\tc: 1", "3:1", "tabs"),
    ("a: |\n\tb", "2:1", "tabs"),
    ("a:\n\u{A0}\u{A0}b: 1", "2:1", "no-break"),
    ("a:\n\u{A0}\u{A0}- b\n\u{A0}\u{A0}- c", "2:1", "no-break"),
    ("a:\n  -\u{A0}b", "2:4", "no-break"),
    ("a: 1\nb:\u{A0}2\n", "2:3", "no-break"),
    ("a: 1\nb: 2\na: 3", "3:1", "'a' is given twice, here and at a.yaml:1:1"),
    ("{\"a\": 1,\n \"a\": 2}", "2:2", "'a' is given twice, here and at a.yaml:1:2"),
    ("a: 1\n---\nb: 2", "2:1", "second document"),
    ("```yaml\na: 1\n```", "1:1", "Markdown"),
    ("%TAG !a! b\n---\na: 1", "1:1", "tags"),
    ("<<: 3", "1:5", "only mappings"),
    ("a: &a [*a]", "1:8", "no anchor"),
    ("a: 1\n<<<<<<< HEAD\nb: 1\n=======\n", "2:1", "merge"),
    ("a: x\u{1B}y", "1:5", "U+001B"),
    ("a: x\u{2028}y\nb: 1", "1:5", "U+2028; put the text in double quotes"),
    (#"a: "\ud83d\ude1d""#, "1:7", "write the character itself"),
    ("a: 1\nb: x\0y", "2:5", "zero byte"),
    ("{\"a\": 1\n \"b\": 2}", "2:2", "',' or '}'"),
    ("{\"a\": \"\\ud83d\"}", "1:8", "whole character"),
    ("{\"a\": [1,", "1:10", "the file ends"),
  ])
  func mistakes(text: String, place: String, words: String) {
    let message = failure(text.utf8)
    #expect(message.hasPrefix("a.yaml:\(place): error: "))
    #expect(message.contains(words))
  }

  @Test func theExtensionChoosesTheLanguage() throws {
    let folder = try TemporaryFolder()
    let text = "{\"a\": [1\n2]}"
    #expect(try Document.read(folder.write("a.yml", text)).outline == "{a=[<1 2>]}")
    let error = #expect(throws: AlertShotError.self) {
      try Document.read(folder.write("a.JSON", text))
    }
    #expect(error?.location?.line == 2)
    #expect(try Document.read(folder.write("a", Self.json))["title"]?.text == "Löschen 😝")
  }

  @Test(arguments: ["", "\n", "# nothing\n", "---\n", "\u{FEFF}"])
  func emptyFile(text: String) {
    #expect(failure(text.utf8).hasPrefix("a.yaml: error: the file is empty; write"))
  }

  @Test func windows1252IsRefused() throws {
    let message = failure(try #require("a: 1\r\nb: café x".data(using: .windowsCP1252)))
    #expect(message.hasPrefix("a.yaml:2:7: "))
    #expect(message.hasSuffix("save it as UTF-8"))
  }

  @Test(arguments: ["", "a: "])
  func limits(prefix: String) {
    func nested(_ depth: Int) -> String {
      let count = prefix.isEmpty ? depth : depth - 1
      return prefix + String(repeating: "[", count: count) + String(repeating: "]", count: count)
    }
    #expect(failure(nested(32).utf8).hasPrefix("no error"))
    #expect(failure(nested(33).utf8).contains("limit of 32 levels"))
    #expect(failure(nested(2_000_000).utf8).contains("limit of 32 levels"))
    let wide = prefix + "[" + String(repeating: "1,", count: 100_000) + "]"
    #expect(failure(wide.utf8).contains("limit of 100,000 nodes"))
  }

  @Test func aliasesCountAsWhatTheyStandFor() {
    func chain(_ count: Int, _ items: (Int) -> String) -> String {
      "k0: &k0 x\n" + (1...count).map { "k\($0): &k\($0) [\(items($0 - 1))]\n" }.joined()
    }
    let bomb = chain(20) { String(repeating: "*k\($0),", count: 9) }
    #expect(failure(bomb.utf8).contains("limit of 100,000 nodes"))
    #expect(failure(chain(40) { "*k\($0)" }.utf8).contains("limit of 32 levels"))
  }
}
