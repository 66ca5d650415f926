import AlertShotTestSupport
import AlertShotTesting
import Foundation
import Testing

/// `test --since`, in a repository whose first commit has two alerts in two languages.
struct ReviewTests {
  private static let spec = """
    strings: ../words
    locale: all
    alerts: [{name: delete, title: {key: delete}}, {name: saved, title: {key: saved}}]
    """

  private let project: Project

  init() throws {
    project = try Project()
    try project.write(Self.spec, to: "alerts/app.yaml")
    try words("en", delete: "Delete?")
    try words("de", delete: "Löschen?")
    try shell("git init -q . && git add -A && git commit -qm One")
  }

  private func words(_ locale: String, delete: String) throws {
    try project.folder.write(
      "words/\(locale).lproj/Localizable.strings", #""delete" = "\#(delete)"; "saved" = "OK";"#)
  }

  @discardableResult
  private func shell(_ script: String) throws -> Subprocess {
    let names = ["AUTHOR_NAME", "AUTHOR_EMAIL", "COMMITTER_NAME", "COMMITTER_EMAIL"]
    let run = try AlertShotBinary.shell(
      script, in: project.folder.path,
      environment: Dictionary(uniqueKeysWithValues: names.map { ("GIT_" + $0, "test@example.com") })
    )
    try #require(run.status == 0, "\(run.output)\(run.errors)")
    return run
  }

  private func review(_ flags: String = "", since: String = "HEAD", status: Int32 = 1) throws
    -> Subprocess
  {
    try project.run("test alerts --since \(since) \(flags)", status: status)
  }

  @Test func nothingHasChanged() throws {
    try shell("touch words/*/* alerts/*")
    #expect(try review(status: 0).output == "0 changed, 0 added, 0 removed, 2 unchanged\n")
  }

  @Test func oneStringGivesOneVariantWhetherOrNotItIsCommitted() throws {
    let expected = """
      delete.de: the title was 'Löschen?' and is 'Entfernen?'
      1 changed, 0 added, 0 removed, 1 unchanged

      """
    try words("de", delete: "Entfernen?")
    #expect(try review().output == expected)
    try shell("git commit -qam Two")
    #expect(try review(since: "HEAD~1").output == expected)
    #expect(
      try shell(#"cd alerts; "$ALERTSHOT" test - --since HEAD~1 <app.yaml || true"#).output
        == expected)
  }

  @Test func aStringAndAButtonOfTheSampleAppGiveJustTheirAlerts() throws {
    let sample = URL(filePath: #filePath).appending(path: "../../../samples/Larder").standardized
    try FileManager.default.copyItem(atPath: sample.path, toPath: project.folder["App"])
    try shell(
      """
      git add -A && git commit -qm Two
      perl -pi -e 's/Von Larder abmelden/Abmelden/' App/Resources/Localizable.xcstrings
      perl -pi -e 's/Button\\("save"\\)/Button("ok")/' App/App/PantryView.swift
      git commit -qam Three
      printf 'scan: App\\nlocale: [en, de]' >app.yaml
      """)
    #expect(
      try project.run("test app.yaml --since HEAD~1", status: 1).output == """
        pantry.shelf-rename: a button was 'Save' and is 'OK'; in en, de
        account.sign-out.sign-out-title.sign-out-changes, account.sign-out.sign-out-title: the title was 'Von Larder abmelden?' and is 'Abmelden?'; in de
        3 changed, 0 added, 0 removed, 5 unchanged

        """)
  }

  @Test func alertsAndWholeSpecsComeAndGo() throws {
    try project.write("title: Old", to: "alerts/old.yaml")
    try shell("git add -A && git commit -qm Two && rm alerts/old.yaml")
    try project.write("title: New", to: "alerts/new.yaml")
    try project.write(Self.spec.replacing("name: saved", with: "name: kept"), to: "alerts/app.yaml")
    #expect(
      try review().output == """
        kept: added: OK; in en, de
        new: added: New
        saved: removed: OK; in en, de
        old: removed: Old
        0 changed, 2 added, 2 removed, 1 unchanged

        """)
    #expect(
      try review("--only old").output.hasSuffix("0 changed, 0 added, 1 removed, 0 unchanged\n"))
    #expect(
      try review("--only new").output.hasSuffix("0 changed, 1 added, 0 removed, 0 unchanged\n"))
    #expect(try review("--only none", status: 2).errors.contains("no alert's name matches 'none'"))
  }

  @Test func aPictureIsComparedByItsPixels() throws {
    try project.write("title: Hi\nbackground: back.png", to: "alerts/back.yaml")
    try shell("convert -size 32x24 xc:teal alerts/back.png && git add -A && git commit -qm Two")
    try shell("optipng -force -i1 alerts/back.png")
    _ = try review(status: 0)
    try shell("convert -size 32x24 xc:red alerts/back.png")
    #expect(try review().output.contains(/^back: \d+ pixels differ/))
  }

  @Test func whatGitIgnoresIsOnBothSides() throws {
    try project.write("title: Hi\nbackground: ../made/back.png", to: "alerts/back.yaml")
    try shell(
      "echo made >.gitignore; mkdir made; convert rose: made/back.png; git add -A; git commit -qm Two"
    )
    #expect(try review(status: 0).errors == "")
  }

  @Test func neitherTheTreeNorTheIndexIsTouched() throws {
    try words("de", delete: "Entfernen?")
    try shell("git add -A; touch alerts/*; rm -r words/en.lproj; git checkout -q words/en.lproj")
    let outside = try TemporaryFolder()
    func state() throws -> [String: Files.Stamp?] {
      let paths = try FileManager.default.subpathsOfDirectory(atPath: project.folder.path)
      return Dictionary(uniqueKeysWithValues: paths.map { ($0, Files.stamp(project.folder[$0])) })
    }
    let before = try state()
    try project.run(
      "test alerts --since HEAD --report \(outside["report"])",
      environment: ["TMPDIR": outside.path], status: 1)
    #expect(try state() == before)
    #expect(outside.names() == ["report"])
    #expect(outside.names(in: "report/pictures").count == 3)
  }

  @Test(arguments: ["nowhere", "--output=x", "$(touch${IFS}x)", "HEAD~5"])
  func anUnknownRevisionGetsTheCure(name: String) throws {
    let run = try project.run("test alerts --since=\(name)", status: 2)
    #expect(run.errors.contains("has no revision '\(name)'; name a commit"))
    #expect(!project.folder.names().contains("x"))
  }

  @Test func aShallowCloneGetsTheCure() throws {
    try shell(#"git commit -q --allow-empty -m Two && git clone -q --depth 1 "file://$PWD" thin"#)
    let run = try project.run("test thin/alerts --since HEAD~1", status: 2)
    #expect(run.errors.contains("this clone is shallow, so run 'git fetch --unshallow'"))
  }

  @Test func aSpecThatWasBrokenCountsAsAddedAndOneThatIsRemovesNothing() throws {
    try project.write("titel: Hi", to: "alerts/app.yaml")
    let broken = try review(status: 2)
    #expect(broken.output == "0 changed, 0 added, 0 removed, 0 unchanged, 1 failed\n")
    try shell("git commit -qam Two && git checkout -q HEAD~1 -- alerts")
    let mended = try review()
    #expect(
      mended.errors.contains("counts as added: HEAD:alerts/app.yaml:2:1: unknown key 'titel'"))
    #expect(mended.output.hasSuffix("0 changed, 2 added, 0 removed, 0 unchanged\n"))
  }

  @Test func markdownKeepsTextAsText() throws {
    let awkward = "`` @team #1 <b>[a](b) | :x: *é*"
    try words("de", delete: awkward)
    let html = try Subprocess(
      ["cmark-gfm", "-e", "autolink", "-e", "table"], input: review("--format markdown").output
    ).output
    #expect(html.contains(awkward.markupEscaped))
    #expect(Set(html.matches(of: /<(\w+)/).map(\.1)) == ["h3", "h4", "ul", "li", "code", "br"])
  }

  @Test func outputStaysWithinGitHubsLimits() throws {
    let alerts = (0..<400).map { "{name: a\($0), title: \(String(repeating: "é", count: 150))}" }
    try project.write("alerts: [\(alerts.joined(separator: ", "))]", to: "alerts/many.yaml")
    let markdown = try review("--format markdown").output
    #expect((50_000...65_536).contains(markdown.utf8.count))
    #expect(markdown.contains(/And \d+ more/))
    let lines = try review("--format github").output.split(separator: "\n")
    #expect(lines.count { $0.hasPrefix("::error file=alerts/many.yaml,line=2,") } == 10)
    #expect(lines[10].hasPrefix("::notice title=AlertShot::390 more"))
  }
}
