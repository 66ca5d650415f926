import AlertShotTestSupport
import Testing

@Suite struct LintTests {
  @Test(arguments: [
    ("text-shrunk", "buttons: [This title is a little too wide to fit in]"),
    ("text-truncated", "style: falling\ntitle: A title much too long for so small a card"),
    ("content-overflow", "title: Hi\nbuttons: [OK]\ncard: {height: 50}"),
    ("missing-glyph", #"title: "\U00013000""#),
    ("low-contrast", "title: {text: Hi, color: '#EEEEEE'}"),
    ("missing-translation", "strings: s\nlocale: de\ntitle: {key: hello}"),
    ("format-mismatch", "strings: s\nlocale: de\ntitle: {key: count, args: [2]}"),
  ])
  func eachRuleIsFoundByLintInspectAndRender(rule: String, spec: String) throws {
    let space = try Workspace()
    try space.folder.write("s/en.lproj/Localizable.strings", #"hello = "Hello"; count = "%lld";"#)
    try space.folder.write("s/de.lproj/Localizable.strings", #"count = "%@";"#)
    let lint = try space.attempt("lint - --strict --format json", input: spec)
    #expect(lint.status == 1)
    #expect(try JSONValue(parsing: lint.output).diagnostics.list.map(\.rule.string) == [rule])
    #expect(try space.json("inspect -", input: spec).alerts[0].diagnostics[0].rule.string == rule)
    let warning = try space.run("render - -o a.png --scale 0.25", input: spec).errors
    #expect(warning.contains(": warning: alert: "))
    #expect(warning.hasSuffix("[\(rule)]\n"))
  }

  @Test func aCleanSpecPassesEvenWhenStrict() throws {
    let run = try Workspace().run("lint a.yaml --strict --style all --appearance all")
    #expect(run.output.isEmpty)
    #expect(run.errors == "18 variants: 0 errors, 0 warnings\n")
  }

  @Test func everyFormatNamesThePlaceTheVariantAndTheLiteralText() throws {
    let space = try Workspace("message: \"Terms & Conditions <3 5% \\U00013000\"\nlocale: [de]")
    let message =
      "the message 'Terms & Conditions <3 5% \u{13000}' has U+13000, which no font has; name a font file that does"
    #expect(
      try space.run("lint a.yaml").output
        == "a.yaml:4:10: warning: a.de: \(message) [missing-glyph]\n")
    #expect(
      try space.run("lint a.yaml --format github").output
        == "::warning file=a.yaml,line=4,col=10,title=missing-glyph::a.de: \(message.replacing("%", with: "%25"))\n"
    )
    let finding = try space.json("lint a.yaml --format json").diagnostics[0]
    #expect(
      [finding.message, finding.alert, finding.variant, finding.locale].map(\.string) == [
        message, "a", "a.de", "de",
      ])
  }

  @Test func aSpecThatCannotBeReadIsAnnotatedToo() throws {
    let run = try Workspace("mesage: Hi").attempt("lint a.yaml --format github")
    #expect(run.status == 2)
    #expect(
      run.output
        == "::error file=a.yaml,line=4,col=1,title=bad-input::unknown key 'mesage' in a spec; did you mean 'message'?\n"
    )
  }
}
