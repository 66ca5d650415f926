import AlertShotTestSupport
import Testing

@Suite struct CatalogueTests {
  private let space: Workspace

  init() throws {
    space = try Workspace()
    try write("en", "k = 'End all activities?'; j = Stop;")
    try write("de", "j = Halt;\nk = 'End all activities?';")
    try write("fr", "k = 'Tout arrêter ?'; j = Stop;")
  }

  private func write(_ locale: String, _ text: String) throws {
    try space.folder.write("App/s/\(locale).lproj/Localizable.strings", text)
  }

  private func rules(_ run: Subprocess) throws -> [String] {
    try JSONValue(parsing: run.output).diagnostics.list.map(\.rule.string)
  }

  @Test(arguments: [
    ("untranslated", "strings: App/s\nlocale: de\ntitle: {key: k}"),
    ("plural-incomplete", "strings: p.stringsdict\ntitle: {key: n, args: [1]}"),
    ("catalogue-syntax", "strings: e.strings\ntitle: {key: e}"),
    ("word-broken", "title: Benachrichtigungskategorien\ntextSize: ax3\nlocale: de"),
    ("invalid-alert", "buttons: [{title: A, role: cancel}, {title: B, role: cancel}]"),
    ("invalid-alert", "style: ios26\nkind: sheet\ntitle: Hi\nfields: [Name]"),
  ])
  func everyRuleIsOnByDefault(rule: String, spec: String) throws {
    try space.folder.write(
      "p.stringsdict",
      "n = {NSStringLocalizedFormatKey = '%#@n@'; n = {one = '%d file'; other = files;};};")
    try space.folder.write("e.strings", #"e = "\u203A";"#)
    for version in ["", "version: 1\n"] {
      let run = try space.attempt("lint - --strict --format json", input: version + spec)
      #expect(try rules(run) == [rule])
      #expect(run.status == 1)
    }
  }

  @Test(arguments: [
    "title: \"Benach\\u00ADrichti\\u00ADgungs\\u00ADkate\\u00ADgorien\"\ntextSize: ax3\nlocale: de",
    "title: 通知のカテゴリをすべて削除してもよろしいですか\ntextSize: ax3\nlocale: ja",
    "style: dialog\nbuttons: [{title: A, role: cancel}, {title: B, role: cancel}]",
  ])
  func whatIsAllowedIsNoFinding(spec: String) throws {
    #expect(try space.run("lint - --strict", input: spec).output == "")
  }

  @Test func aFindingPointsAtTheTranslationsLine() throws {
    let run = try space.run(
      "lint -", input: "strings: App/s\nlocale: de\ntitle: {key: k}")
    #expect(
      run.output
        == "App/s/de.lproj/Localizable.strings:2: warning: alert: 'k' has the en words in de; translate it [untranslated]\n"
    )
  }

  @Test func aFindingWhoseCureIsInTheWordsPointsThereToo() throws {
    try write("de", "\nj = Benachrichtigungskategorien;")
    let spec =
      "strings: App/s\nlocale: de\ntextSize: ax3\ntitle: {key: j, color: '#EEE'}"
    let found = try space.json("lint - --format json", input: spec).diagnostics.list
    #expect(found.map(\.rule.string) == ["word-broken", "low-contrast"])
    #expect(found.map(\.file.string) == ["App/s/de.lproj/Localizable.strings", "stdin"])
  }

  @Test func aBrokenLocaleIsOneFindingAndTheOthersAreDone() throws {
    try write("fr", "k = a;=\nj = b;")
    try write("sr@latin", "j = b;")
    let spec = "strings: App/s\nlocale: all\nappearance: all\ntitle: {key: j}\n"
    let lint = try space.attempt("lint - --format json", input: spec)
    #expect(try rules(lint) == ["catalogue-syntax", "catalogue-syntax"])
    #expect(lint.status == 1)
    let render = try space.attempt("render - -o out --scale 0.1", input: spec)
    #expect(render.errors.contains("fr.lproj/Localizable.strings:1:7: warning: "))
    #expect(render.errors.contains("rename it sr-Latn.lproj"))
    #expect(space.folder.names(in: "out").count == 6)
    #expect(render.status == 0)
  }

  @Test(arguments: [["title: {key: x}", "title: {key: y}"], ["titel: A", "mesage: B"]])
  func oneBadAlertDoesNotStopTheOthers(bad: [String]) throws {
    let spec = """
      strings: App/s
      alerts:
        - {name: a, \(bad[0])}
        - {name: b, \(bad[1])}
        - {name: c, title: {key: j}}
      """
    let run = try space.attempt("render - -o out --scale 0.1", input: spec)
    #expect(run.errors.split(separator: "\n").map { $0.prefix(8) } == ["stdin:3:", "stdin:4:"])
    #expect(space.folder.names(in: "out") == ["c.png"])
    #expect(run.status == 2)
  }

  @Test(arguments: ["App", "App/s", "App/s App"])
  func aCatalogueIsLintedAlone(operands: String) throws {
    try space.folder.write("App/project.yml", "name: App\ntargets: {}")
    try space.folder.write("App/swiftgen.yml", "strings: {inputs: s}")
    let run = try space.run("lint \(operands)")
    #expect(
      run.output
        == "App/s/de.lproj/Localizable.strings:2: warning: 'k' has the en words in de; translate it [untranslated]\n"
    )
    #expect(run.errors == "6 texts in 1 table: 0 errors, 1 warning\n")
  }

  @Test func aLocaleThatLacksAWholeTableIsOneFinding() throws {
    try write("de", "k = 'Alles beenden?'; j = Halt;")
    try write("de-CH", "k = 'Alles beenden?'; j = Halt;")
    try write("en-GB", "k = 'End all activities?'; j = Stop;")
    try space.folder.write("App/s/en.lproj/Errors.strings", "a = Failed; b = 'No network';")
    #expect(try space.run("lint App").output == "", "no translation has this table")
    try space.folder.write("App/s/de.lproj/Errors.strings", "a = Fehler; b = 'Kein Netz';")
    for flags in ["", " --locale fr-CA"] {
      #expect(
        try space.run("lint App" + flags).output
          == "App/s/en.lproj/Errors.strings: warning: the table 'Errors' has no texts in fr; translate it [missing-translation]\n"
      )
    }
    #expect(try space.run("lint App --locale de-CH").output == "")
  }

  @Test func aCatalogueTakesTheFlagsOfLint() throws {
    #expect(try space.attempt("lint App --strict").status == 1)
    #expect(try space.run("lint App --strict --locale fr-CA").errors.hasPrefix("2 texts"))
    #expect(try space.attempt("lint App --locale ja").status == 2)
    #expect(try space.run("lint App a.yaml").errors.hasPrefix("1 variant and 6 texts"))
    let finding = try space.json("lint App --format json").diagnostics[0]
    #expect(
      [finding.table, finding.key, finding.locale].map(\.string) == ["Localizable", "k", "de"])
    #expect(try space.attempt("lint none.xcstrings").errors.contains("no such file"))
  }
}
