import AlertShotTestSupport
import Testing

@Suite struct CauseTests {
  private static let place = "s/de.lproj/Localizable.strings"

  @Test func aTextIsOneLineWhereverItIsShown() throws {
    let space = try Workspace.withWideGerman()
    let run = try space.run("lint a.yaml")
    #expect(run.output.lines.count == 1)
    #expect(
      run.output.hasPrefix(Self.place + ":3: warning: quit, reset (4 variants: de): the button"))
    #expect(run.errors == "8 variants: 0 errors, 4 warnings, from 1 cause\n")
    #expect(try space.findings("a.yaml").count == 4)
  }

  @Test(arguments: ["render", "render --contact-sheet -o a.png", "animate --fps 1"])
  func drawingWarnsInTheSameWords(command: String) throws {
    let space = try Workspace.withWideGerman()
    let output = command.contains("-o") ? "" : " -o out"
    let warnings = try space.run(command + output + " a.yaml --scale 0.1").errors
    #expect(try warnings == space.run("lint a.yaml").output)
  }

  @Test func otherFiguresAreNoOtherCause() throws {
    let space = try Workspace(
      "message: Hello\ncard: {height: 50}\ntextSize: [l, xl, xxl]\nlint: {disable: text-shrunk}")
    let messages = try space.json("lint a.yaml --format json").diagnostics.list.map(
      \.message.string)
    #expect(Set(messages).count == 3)
    let lines = try space.run("lint a.yaml").output.lines
    #expect(lines == ["a.yaml:1:1: warning: a (3 variants): \(messages[2]) [content-overflow]"])
  }

  @Test func twoFaultsOfOneCardStayApart() throws {
    let run = try Workspace("card: {height: 50, x: -9}\nappearance: all").run("lint a.yaml")
    #expect(run.output.lines.map { $0.contains("off the screen") } == [false, true])
  }

  @Test func aMissingTextIsOneCauseForEachLocale() throws {
    let space = try Workspace.withWideGerman()
    for locale in ["de", "fr"] { try space.writeTable(locale, "quit = A; reset = B;") }
    let lines = try space.run("lint a.yaml --locale all").output.lines
    let start = "s/en.lproj/Localizable.strings:3: warning: quit, reset (4 variants: "
    #expect(
      lines.map { $0.prefix(start.count + 2) } == [start + "de", start + "fr"].map { $0[...] })
  }

  @Test func aLongListIsCutShort() throws {
    let names = (1...6).map { "{name: n\($0)}" }.joined(separator: ", ")
    let run = try Workspace().run(
      "lint -", input: "buttons: [\(Workspace.wide)]\nalerts: [\(names)]")
    #expect(run.output.hasPrefix("stdin:1:11: warning: n1 and 5 more (6 variants): "))
  }

  @Test func errorsComeFirstInEveryGroupedFormat() throws {
    let space = try Workspace.withWideGerman()
    try space.writeTable("de", "quit = Ende;\nreset = '%@';\ngo = '\(Workspace.wide)';")
    for format in ["text", "github", "markdown"] {
      let run = try space.attempt("lint a.yaml --format " + format)
      #expect(run.status == 1)
      let rules = run.output.matches(of: /format-mismatch|text-shrunk/).map { String($0.output) }
      #expect(rules == ["format-mismatch", "text-shrunk"])
    }
  }

  @Test func oneFaultIn24VariantsIsOneAnnotationOnTheCataloguesLine() throws {
    let space = try Workspace.withWideGerman()
    try space.folder.write(
      "specs/b.yaml",
      "strings: ../s\nlocale: de\nappearance: all\ntextSize: all\ntitle: {key: reset}")
    try space.writeTable("de", "quit = Ende;\nreset = '%@';")
    let lines = try space.attempt("lint specs --format github").output.lines
    #expect(lines.count == 1)
    #expect(
      lines.first?.hasPrefix(
        "::error file=\(Self.place),line=2,col=1,title=format-mismatch::b (24 variants): ") == true)
  }

  @Test func annotationsPastGitHubsLimitAreCounted() throws {
    let alerts = (1...13).map { "  - {name: n\($0), buttons: [\(Workspace.wide)]}\n" }
    let run = try Workspace().run("lint - --format github", input: "alerts:\n" + alerts.joined())
    #expect(run.output.lines.count { $0.hasPrefix("::warning ") } == 10)
    #expect(run.output.lines.last?.hasPrefix("::notice title=AlertShot::3 more") == true)
  }

  @Test func usersTextStaysInACodeSpan() throws {
    let spec = #"{name: "@a\n# b", title: "<b>`x`</b> [y](z) \U00013000"}"#
    let run = try Workspace().run("lint - --format markdown", input: spec)
    #expect(
      run.output.lines == [
        "### Alert lint: 1 variant: 0 errors, 1 warning", "#### Warnings",
        #"- **missing-glyph** at ` stdin:1:26 `: `` @a\n# b: the title '<b>`x`</b> [y](z) "#
          + "\u{13000}' has U+13000, which no font has; name a font file that does ``",
      ])
  }

  @Test func badInputIsInTheMarkdown() throws {
    let run = try Workspace("mesage: Hi").attempt("lint a.yaml --format markdown")
    #expect(run.status == 2)
    #expect(
      run.output.contains(
        "#### Bad input\n\n- **bad-input** at ` a.yaml:4:1 `: ` unknown key 'mesage'"))
  }
}
