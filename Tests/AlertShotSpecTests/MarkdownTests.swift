import AlertShotSpec
import AlertShotTestSupport
import Testing

struct MarkdownTests {
  private func ink(_ title: String) throws -> Rect {
    try #require(Variant("title: \(title)").layout().elements.first?.lines.first).ink
  }

  @Test(arguments: [
    ("title: '**a** _b_'", "**a** _b_"), ("title: {text: '**a**', markdown: false}", "**a**"),
    ("title: {text: '**a** _b_', markdown: true}", "a b"),
    ("buttons: [{title: '~~a~~', markdown: true}]", "a"),
    ("content: [{label: {text: '[a](b)', markdown: true}}]", "a"),
    ("title: {join: ['**a', 'b**'], markdown: true}", "ab"),
    ("title: {join: [{text: '**a**', markdown: true}, '**b**']}", "a**b**"),
    ("title: {text: '**a** b', markdown: true}\nlocale: pseudo-double", "a b a b"),
  ])
  func marksAreReadOnlyOnRequest(spec: String, words: String) throws {
    #expect(try Variant(spec).texts() == [words])
  }

  @Test(arguments: ["*x*", "`", "a**b", " [x](y) ", "&amp;", "\\\\", ""], ["**", "`"])
  func anArgumentIsNeverMarkdown(value: String, mark: String) throws {
    let text = "{key: k, default: '<\(mark)%@\(mark)>', args: ['\(value)']"
    #expect(try Variant("title: \(text), markdown: true}").texts() == ["<\(value)>"])
    #expect(try Variant("title: {join: [\(text)}], markdown: true}").texts() == ["<\(value)>"])
  }

  @Test func aTranslationHasItsOwnMarks() throws {
    let folder = try TemporaryFolder()
    try folder.write("en.lproj/Localizable.strings", #""k" = "Delete **%d** files";"#)
    try folder.write("de.lproj/Localizable.strings", #""k" = "_%d Dateien_ löschen";"#)
    let spec = "strings: .\nlocale: de\ntitle: {key: k, args: [-3], markdown: true}"
    #expect(try Variant(spec, in: folder).texts() == ["-3 Dateien löschen"])
  }

  @Test func boldIsTheHeavierFont() throws {
    let marked = try ink("{text: '**Word**', markdown: true, font: regular}")
    #expect(try marked == ink("{text: Word, font: semibold}"))
    #expect(try ink("{text: '**Word**', markdown: true}") == ink("{text: Word, font: bold}"))
  }

  @Test func italicsLeanAndCodeHasOnePitch() throws {
    #expect(try ink("{text: '*l*', markdown: true}").width > 1.5 * ink("l").width)
    let narrow = try ink("{text: '`xiiix`', markdown: true}")
    #expect(try narrow.width.isNear(ink("{text: '`xWWWx`', markdown: true}").width, within: 0.01))
  }

  @Test func aLinkIsCheckedForContrastInTheTint() throws {
    func rules(_ text: String) throws -> [Diagnostic.Rule] {
      let spec =
        "style: {extends: ios18, tint: '#EEEEEE'}\ntitle: {text: '\(text)', markdown: true}"
      return try Variant(spec).layout().diagnostics.map(\.rule)
    }
    #expect(try rules("a **b**") == [])
    #expect(try rules("a [b](c)") == [.lowContrast])
  }

  @Test func swiftHasTheWordsWithoutMarks() {
    #expect(Text(markdown: "**Not** `now`").words == "Not now")
    #expect(Text("**Not** now").words == "**Not** now")
  }
}
