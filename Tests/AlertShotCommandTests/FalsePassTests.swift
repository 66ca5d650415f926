import AlertShotTestSupport
import Testing

/// A run does not pass for want of having looked.
struct FalsePassTests {
  @Test(arguments: ["", "version: 1\n"])
  func aTableThatLosesItsKeysFails(version: String) throws {
    let space = try Workspace()
    try space.writeTable("en", "a = One;; b = Two;")
    let run = try space.attempt("lint -", input: version + "strings: s\ntitle: {key: b}")
    #expect(run.status == 1)
    #expect(run.output.contains("error: alert: Foundation stops reading at this ';'"))
  }

  @Test(arguments: [
    Workspace.showing(key: "Delete it?"),
    #"struct V: View { var body: some View { Text("").alert("Delete it?", isPresented: $on) {} } }"#,
  ])
  func aCatalogueBesideTheScannedFolder(source: String) throws {
    let space = try Workspace()
    try space.folder.write("Code/A.swift", source)
    try space.writeTable("en", "'Delete it?' = 'Delete it now?';")
    try space.writeTable("de", "'Delete it?' = 'Löschen?';")
    let alone = try space.attempt("lint - --strict", input: "scan: Code")
    #expect(alone.status == 1)
    #expect(alone.output.contains("no catalogue for the key 'Delete it?'; name s with 'strings'"))
    #expect(try space.run("scan Code").output.contains("key: "))

    let spec = "scan: Code\nstrings: s\nlocale: all"
    let titles = try space.json("inspect -", input: spec).alerts.list.map {
      $0.elements[0].text.string
    }
    #expect(titles == ["Löschen?", "Delete it now?"])
    try space.run("lint - --strict", input: spec)
    try space.folder.write("Code/B.swift", Workspace.showing(key: "other"))
    #expect(try space.findings("-", input: spec).contains("other unknown-key"))
  }

  @Test func anAppInOneLanguageNeedsNoCatalogueForSwiftUIsLiterals() throws {
    let space = try Workspace()
    let source =
      #"struct V: View { var body: some View { Text("").alert("100% sure?", isPresented: $on) {} } }"#
    try space.folder.write("Code/A.swift", source)
    try space.run("lint - --strict", input: "scan: Code")
    #expect(
      try space.json("inspect -", input: "scan: Code").alerts[0].elements[0].text.string
        == "100% sure?")
    try space.folder.write("Code/A.swift", source.replacing("100% sure?", with: "delete.title"))
    #expect(try space.findings("-", input: "scan: Code").contains(" unknown-key"))
  }

  @Test func aPipedScanIsRefusedWithACommandThatSeesTheChange() throws {
    let space = try Workspace.withApp()
    try space.commit()
    try space.folder.write(
      "App/A.swift", Workspace.showing(key: "first").replacing("nil", with: "\"New\""))
    let run = try space.shell(#""$ALERTSHOT" scan App | "$ALERTSHOT" test - --since HEAD"#)
    #expect(run.status == 2)
    #expect(run.errors.contains("echo 'scan: FOLDER' | alertshot test - --since HEAD"))
    #expect(try space.attempt("test - --since HEAD", input: "scan: App").status == 1)
  }

  @Test(
    arguments: ["lint", "test", "render -o out"],
    ["extends: ios18\ntitle: Hi", "from: me\ntitle: Hi", "preset: zooom"])
  func aBadSpecInAFolderGetsTheErrorThatItGetsWhenNamed(command: String, spec: String) throws {
    let space = try Workspace()
    try space.folder.write("b.yaml", spec)
    let run = try space.attempt(command + " .")
    #expect(run.status == 2)
    #expect(try run.errors.contains(space.attempt("inspect b.yaml").errors))
  }

  @Test(arguments: ["scna: App", "scna: App\nlocale: all", "titel: Hi"])
  func aMistypedSpecBesideACatalogueIsNotPassedOver(spec: String) throws {
    let space = try Workspace.withApp()
    try space.folder.write("a.yaml", spec)
    let run = try space.attempt("lint .")
    #expect(run.status == 2)
    #expect(run.errors.contains("a.yaml:1:1: error: unknown key"))
    let report = try JSONValue(parsing: space.attempt("lint . --format json").output)
    #expect(report.diagnostics.list.map(\.rule.string) == ["bad-input"])
    #expect(report.errors.double == 1)
  }

  @Test(arguments: [
    ("e/L.xcstrings", #"{"sourceLanguage": "en", "strings": {}}"#, "e/L.xcstrings"),
    ("e/L.xcstrings", #"{"sourceLanguage": "en", "strings": {}}"#, "e"),
    ("e/en.lproj/L.strings", "/* none */", "e"), ("e/en.lproj/L.strings", "", "e a.yaml"),
    ("e/notes.txt", "", "e"), ("e/style.yaml", "extends: ios18", "e"),
  ])
  func aRunThatChecksNothingIsAnError(file: String, text: String, operands: String) throws {
    let space = try Workspace()
    try space.folder.write(file, text)
    #expect(try space.attempt("lint " + operands).status == 2)
  }

  @Test(arguments: [
    ("rm App/B.swift", ""), ("rm App/B.swift", "--locale en"), ("rm -r App/de.lproj", ""),
  ])
  func inCIAScannedAlertsGoldenMustNotGoUnchecked(change: String, flags: String) throws {
    let space = try Workspace.withApp("locale: all")
    try space.folder.write("App/de.lproj/Localizable.strings", "first = Eins; second = Zwei;")
    try space.run("test a.yaml")
    try space.run("test a.yaml " + flags, environment: ["CI": "true"])
    try space.tool(change)
    let run = try space.attempt("test a.yaml " + flags, environment: ["CI": "true"])
    #expect(run.status == 1)
    #expect(run.output.contains("the scan no longer gives its alert"))
    try space.run("test a.yaml --prune")
    try space.run("test a.yaml " + flags, environment: ["CI": "true"])
  }

  private static let long = String(repeating: "Read all of this first. ", count: 40)

  private static func plural(one: String) -> String {
    "n = {NSStringLocalizedFormatKey = '%#@n@'; n = {one = '\(one)'; other = '%d files';};};"
  }

  /// A file as it was and as it is, and what is said of that.
  @Test(arguments: [
    (
      "a.yaml", "message: \(long)Pay 5 euros", "message: \(long)Pay 500 euros",
      "Pay 5 euros' and is '"
    ),
    (
      "p.stringsdict", plural(one: "%d file"), plural(one: "%d flie"),
      "the 'n one' form of the title was '%d file' and is '%d flie'"
    ),
    (
      "a.yaml", "fields: [{placeholder: Name, text: Ada}]",
      "fields: [{placeholder: Nmae, text: Ada}]",
      "the placeholder, which does not show, was 'Name' and is 'Nmae'"
    ),
    (
      "a.yaml", "transition: zoom", "transition: {preset: zoom, scale: 1.2, duration: 0.6}",
      "the card's scale at the start goes from 1.6 to 1.2 in present; the transition's time goes from 0.25 s to 0.6 s in present and dismiss"
    ),
    (
      "a.yaml", "transition: pop", "transition: {preset: pop, dismiss: {curve: linear}}",
      "the transition's curve goes from ease-in-out to linear in dismiss"
    ),
  ])
  func aChangeThatNoPixelShowsFails(file: String, old: String, new: String, words: String) throws {
    let space = try Workspace()
    let start = "device: {width: 320, height: 240, scale: 1}\n"
    try space.folder.write("a.yaml", start + "strings: p.stringsdict\ntitle: {key: n, args: [3]}")
    try space.folder.write(file, (file == "a.yaml" ? start : "") + old)
    try space.run("test a.yaml")
    try space.commit()
    try space.folder.write(file, (file == "a.yaml" ? start : "") + new)
    for flags in ["", " --since HEAD", " --max-pixels 100%"] {
      let run = try space.attempt("test a.yaml" + flags)
      #expect(run.status == 1)
      #expect(run.output.contains(words))
    }
    #expect(try space.attempt("test a.yaml").output.contains("the images are identical"))
    try space.run("test a.yaml --record failed")
    try space.run("test a.yaml --record never")
  }

  @Test func wordsInAnIgnoredRegionMayChange() throws {
    let space = try Workspace("message: At 9")
    try space.run("test a.yaml")
    try space.folder.write("a.yaml", Workspace.alert + "message: At 10")
    let frame = try space.json("inspect a.yaml").alerts[0].elements[1].frame.rect
    try space.run("test a.yaml --ignore 0,\(Int(frame.y) + 1),320,\(Int(frame.height))")
  }
}
