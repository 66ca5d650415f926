import AlertShotDocuments
import AlertShotSupport
import AlertShotTestSupport
import Foundation
import Testing

struct PropertyTests {
  static let fragments = [
    "a", "b c", " ", ":", ": ", "#", " #fff", "- ", "? ", ",", "[", "]", "{", "}", "&a ", "*a", "!",
    "|", ">", "'", "\"", "%", "@", "\n", "\t", "\\", "\\ud83d", "\\ude1d", "<<", "---", "...",
    "1.10",
    "no", "null", "é", "😝", "\u{A0}", "\u{2028}", "\u{85}", "\u{FEFF}", "\0", "//", "/*",

  ]

  private func text(_ random: inout SeededRandom) -> String {
    (0..<random.int(0...3)).map { _ in random.pick(Self.fragments) }.joined()
  }

  /// A value, and the outline that reading it should give.
  private func sample(_ random: inout SeededRandom, depth: Int) -> (value: Node, outline: String) {
    switch depth == 0 ? 5 : random.int(0...(depth < 4 ? 5 : 3)) {
    case 0: return random.pick([(.null, "nil"), (.bool(true), "<true>"), (.int(-7), "<-7>")])
    case 1...3:
      let text = text(&random)
      return (.string(text), "<\(text)>")
    case 4:
      let items = (0..<random.int(0...4)).map { _ in sample(&random, depth: depth + 1) }
      return (.array(items.map(\.value)), "[\(items.map(\.outline).joined(separator: " "))]")
    default:
      let keys = Set((0..<random.int(0...4)).map { _ in text(&random) }).sorted()
      let members = keys.map { ($0, sample(&random, depth: depth + 1)) }
      let outline = members.map { "\($0)=\($1.outline)" }.joined(separator: " ")
      return (.object(members.map { ($0, $1.value) }), "{\(outline)}")
    }
  }

  @Test func writtenValuesReadBack() throws {
    var random = SeededRandom(seed: 1)
    for _ in 0..<2000 {
      let (value, outline) = sample(&random, depth: 0)
      for text in [Document.yaml(value), value.jsonText] {
        try #require(failure(text.utf8) == "no error: " + outline, "\(text)")
      }
    }
  }

  @Test func numbersAreWrittenExactly() throws {
    var random = SeededRandom(seed: 2)
    for _ in 0..<300 {
      let number = random.double(-1...1) * Foundation.pow(10, random.double(-20...20))
      #expect(
        try parse(Document.yaml(["n": .number(number)]))["n"]?.text.flatMap(Double.init) == number)
    }
  }

  @Test func writtenYAMLIsReadable() {
    let long = Node.string(String(repeating: "long ", count: 14) + "text")
    let value: Node = [
      "title": "Delete this photo?", "card": ["y": .int(230), "fill": "#FFF"],
      "buttons": .array(["Yes", "1.10", ["title": long, "role": "cancel"]]),
    ]
    let expected = """
      title: Delete this photo?
      card: {y: 230, fill: "#FFF"}
      buttons:
        - "Yes"
        - "1.10"
        - title: \(String(repeating: "long ", count: 14))text
          role: cancel

      """
    #expect(Document.yaml(value) == expected)
  }

  @Test(arguments: [ReadingTests.yaml + "a: &a {b: 'c'}\nd:\n  <<: *a\n", ReadingTests.json])
  func damagedFilesGiveValuesOrAPlacedError(clean: String) {
    var random = SeededRandom(seed: 3)
    for _ in 0..<10000 {
      let bytes = random.mutated(Array(clean.utf8), fragments: Self.fragments)
      let result = failure(bytes)
      #expect(result.hasPrefix("no error") || result.hasPrefix("a.yaml:"), "\(bytes)")
    }
  }
}
