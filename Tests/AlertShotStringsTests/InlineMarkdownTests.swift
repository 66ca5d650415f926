import AlertShotModel
import AlertShotTestSupport
import Dispatch
import Testing

@testable import AlertShotStrings

struct InlineMarkdownTests {
  private typealias Run = Text.Span

  private static let pieces = [
    "*", "**", "_", "`", "~~", "[", "](", ")", "\\", "<", ">", "&amp;", "#", "- ", "1. ", " ", "\n",
    "a", "漢", "א", "www.a.io", "\u{1680}", "\u{F0000}", "\u{FFF9}", "\0",
  ]

  /// Each run as its traits' initials, and its words in braces.
  private func outline(_ source: String) -> String {
    let initials: [(Text.Span.Traits, String)] = [
      (.bold, "b"), (.italic, "i"), (.code, "c"), (.strikethrough, "s"), (.link, "l"),
    ]
    return InlineMarkdown.runs(of: source).map { run in
      let marks = initials.filter { run.traits.contains($0.0) }.map(\.1).joined()
      return marks.isEmpty ? run.words : "\(marks){\(run.words)}"
    }.joined()
  }

  @Test func threadsDoNotDisturbEachOther() {
    let source = String(repeating: "a ~~b~~ www.c.io ", count: 40) + "d"
    let expected = String(repeating: "a s{b} l{www.c.io} ", count: 40) + "d"
    DispatchQueue.concurrentPerform(iterations: 4) { _ in
      #expect((0..<200).count { _ in outline(source) != expected } == 0)
    }
  }

  @Test(arguments: [
    ("**a** __b__ *c* _d_", "b{a} b{b} i{c} i{d}"), ("***a*** b", "bi{a} b"),
    ("`*a*` ~~b~~", "c{*a*} s{b}"), ("[a **b**](https://example.com)", "l{a }bl{b}"),
    ("see www.example.com\nnow", "see l{www.example.com}\nnow"), ("![a](b.png)", "a"),
    ("\\*a\\* &amp; b", "*a* & b"), ("**a\nb**", "b{a\nb}"), ("_a_\r\n_b_", "i{a}\ni{b}"),
    ("削除**できません**。", "削除b{できません}。"), ("", ""),
  ])
  func marksAreRead(source: String, expected: String) {
    #expect(outline(source) == expected)
  }

  @Test(arguments: [
    "# a", "- a\n- b", "1. a", "> a", "    a", "a\n\n\nb", "a\n===", "---", "```\na", "[a]: b",
    "<b>a</b>", "<div>\na", "a  b", "2 * 3 * 4", "snake_case_name", "**a", "a\u{1680}\u{F0001}b",
  ])
  func whatIsNotAnInlineMarkIsText(source: String) {
    #expect(InlineMarkdown.runs(of: source) == [Run(source)])
  }

  @Test(arguments: [("**", Text.Span.Traits.bold), ("`", .code), ("~~", .strikethrough)])
  func verbatimWordsComeBackWhole(mark: String, traits: Text.Span.Traits) {
    var random = SeededRandom(seed: 18)
    for _ in 0..<300 {
      let words = (0..<random.int(1...8)).map { _ in random.pick(Self.pieces) }.joined()
      let runs = InlineMarkdown.runs(of: "x " + mark + InlineMarkdown.verbatim(words) + mark)
      #expect(runs == [Run("x "), Run(words, traits: traits)])
    }
  }

  @Test func anEntityCannotRepeatWhatIsVerbatim() {
    #expect(outline(InlineMarkdown.verbatim("long") + "&#xF0000;&#xF0000;") == "long")
  }

  @Test(arguments: ["*a ", "**a", "[", "![[]()", "`", "~~a", "<a ", "\n"])
  func marksUpToTheLimitLeaveTheWordsAfterThem(unit: String) {
    let source = String(repeating: unit, count: 19_990 / unit.count) + " end"
    #expect(outline(source).hasSuffix("end"))
  }
}
