import AlertShotSpec
import AlertShotTestSupport
import Testing

@Suite struct RuleChoiceTests {
  /// Its faults are of three rules.
  private static let spec = """
    title: {text: Hi, color: '#EEEEEE'}
    buttons: [{title: \(Workspace.wide), role: cancel}, {title: B, role: cancel}]

    """

  @Test(arguments: [
    ("", "", "invalid-alert low-contrast text-shrunk"),
    ("lint: {enable: all}", "", "invalid-alert low-contrast text-shrunk"),
    ("lint: {disable: lowContrast}", "", "invalid-alert text-shrunk"),
    ("lint: {disable: all, enable: [invalid-alert]}", "", "invalid-alert"),
    ("lint: {enable: all, disable: [text-shrunk]}", "", "invalid-alert low-contrast"),
    ("lint: {disable: all}\nalerts: [{name: a, lint: {enable: text-shrunk}}]", "", "text-shrunk"),
    ("lint: {disable: all}", "--enable text-shrunk,invalid-alert", "invalid-alert text-shrunk"),
    ("", "--disable text-shrunk --disable low-contrast", "invalid-alert"),
    ("lint: {enable: all}", "--disable all", ""),
  ])
  func rulesAreSwitched(keys: String, flags: String, rules: String) throws {
    let found = try Workspace().findings("- " + flags, input: Self.spec + keys)
    #expect(
      found.flatMap { $0.split(separator: " ").suffix(1) }.sorted() == rules.split(separator: " "))
  }

  @Test(arguments: [
    ("{rule: text-shrunk}", 0), ("{rule: text-truncated}", 4), ("{key: go}", 0), ("{key: 'g*'}", 0),
    ("{key: quit}", 4), ("{locale: DE}", 0), ("{locale: de-CH}", 4), ("{locale: en}", 4),
    ("{alert: quit}", 2), ("{alert: '*t'}", 0), ("{alert: quit}, {alert: reset}", 0),
    ("{rule: text-shrunk, key: go, locale: de, alert: reset}", 2), ("{key: go, locale: en}", 4),
  ])
  func anItemIgnoresWhatAgreesWithAllItsKeys(items: String, left: Int) throws {
    let space = try Workspace.withWideGerman("lint: {ignore: [\(items)]}")
    #expect(try space.findings("a.yaml").count == left)
    let inspected = try space.json("inspect a.yaml").alerts.list.flatMap(\.diagnostics.list)
    #expect(inspected.count == left)
  }

  @Test func theLibraryHasTheSameExceptions() throws {
    var alert = Alert(buttons: [Button(Workspace.wide)])
    alert.lintExceptions = [Diagnostic.Exception(rule: .textShrunk, locale: "de")]
    func rules(in locale: String) throws -> [Diagnostic.Rule] {
      try alert.inspect(on: Screen(locale: locale)).diagnostics.map(\.rule)
    }
    #expect(try rules(in: "de_CH") == [])
    #expect(try rules(in: "dsb") == [.textShrunk])
  }

  @Test func aCatalogueTakesTheFlagsAndTheSpecsBesideIt() throws {
    let space = try Workspace("lint: {ignore: {key: b}}")
    try space.writeTable("en", "a = One; b = Two; c = Three;")
    try space.writeTable("de", "c = '%@';")
    #expect(try space.findings("s").count == 3)
    #expect(try space.findings("s --disable missing-translation") == ["c format-mismatch"])
    #expect(try space.findings("s a.yaml") == ["a missing-translation", "c format-mismatch"])
  }

  @Test(arguments: [
    ("", "", 2), ("", "--disable unlocalized-text", 0), ("", "--only '*first*'", 1),
    ("lint: {disable: unlocalized-text}", "", 0), ("lint: {ignore: {alert: '*first*'}}", "", 1),
  ])
  func aScansFindingsAreChosenAlike(keys: String, flags: String, left: Int) throws {
    let space = try Workspace()
    try space.writeTable("en", "a = One;")
    try space.folder.write(
      "s/A.swift",
      """
      func first() { UIAlertController(title: "Hello there", message: nil, preferredStyle: .alert) }
      func second() { UIAlertController(title: "Good night", message: nil, preferredStyle: .alert) }
      """)
    let found = try space.findings("- " + flags.replacing("'", with: ""), input: "scan: s\n" + keys)
    #expect(found == Array(repeating: " unlocalized-text", count: left))
  }

  @Test(arguments: [
    (
      "--enable text-shrank", "",
      "--enable: unknown rule 'text-shrank'; did you mean 'text-shrunk'?"
    ),
    (
      "", "lint: {disable: [low-contrst]}",
      "a.yaml:4:18: error: unknown rule 'low-contrst'; did you"
    ),
    ("", "lint: {ignore: [{}]}", "a.yaml:4:17: error: this would ignore every finding"),
    ("", "lint: {ignore: [text-shrunk]}", "needs a mapping here, with keys such as rule, key"),
  ])
  func aSlipIsAnError(flags: String, keys: String, message: String) throws {
    let run = try Workspace(keys).attempt("lint a.yaml " + flags)
    #expect(run.status == 2)
    #expect(run.errors.contains(message))
  }

  @Test func anItemAboutNoAlertGetsAWarning() throws {
    let run = try Workspace.withWideGerman("lint: {ignore: {alert: qiut}}").run("lint a.yaml")
    #expect(
      run.errors.hasSuffix(
        "a.yaml:6:24: warning: 'alert' has no effect where no alert has such a name; did you mean 'quit'?\n"
      ))
  }
}
