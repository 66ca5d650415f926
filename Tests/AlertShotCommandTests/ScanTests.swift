import AlertShotSpec
import AlertShotTestSupport
import Foundation
import Testing

@Suite struct ScanTests {
  private static let sample = URL(filePath: #filePath).appending(path: "../../../samples/Larder")
    .standardized
  private static let signOut = "account.sign-out.sign-out-title"

  private let space: Workspace

  init() throws {
    space = try Workspace()
    try FileManager.default.copyItem(atPath: Self.sample.path, toPath: space.folder["App"])
  }

  /// The texts of each variant, by its name.
  private func texts(_ spec: String, flags: String = "") throws -> [String: [String]] {
    let alerts = try space.json("inspect - " + flags, input: spec).alerts.list
    return Dictionary(
      uniqueKeysWithValues: alerts.map { alert in
        (alert.variant.string, alert.elements.list.map(\.text.string).filter { !$0.isEmpty })
      })
  }

  @Test func thePrintedSpecShowsTheAppInEachOfItsLanguages() throws {
    let shown = try texts(space.run("scan App").output, flags: "--locale all")
    #expect(shown.count == 8 * 4)
    #expect(shown["permission.camera.de"]?[1] == "Larder liest die Strichcodes deiner Einkäufe.")
    #expect(shown[Self.signOut + ".de"] == ["Von Larder abmelden?", "Abbrechen", "Abmelden"])
    #expect(shown["sync.report.sync-failed.sync-offline.ja"]?[1] == "オフラインです。保留中の変更：3件")
    // In iOS 26 a dialog is a popover, which has no cancel button.
    #expect(shown["pantry.shelf-delete.de"]?.suffix(1) == ["Löschen"])
  }

  @Test func theKeyGivesWhatTheCommandPrints() throws {
    let printed = try texts(space.run("scan App").output, flags: "--locale all")
    #expect(try texts("style: ios26\nscan: App\nlocale: all") == printed)
  }

  @Test func swiftGivesTheSameVariants() throws {
    let spec = try Spec(scanning: URL(filePath: space.folder["App"]), excluding: ["App"])
    #expect(spec.variants.count == 3 * 4)
    #expect(spec.variants.first?.source?.line == 7)
    #expect(spec.sourceDiagnostics == [])
  }

  @Test func theReportHasEachAlertsPlaceAndTexts() throws {
    let report = try space.json("scan App --format json --exclude Legacy")
    let sheet = report.alerts[0]
    #expect(report.alerts.list.count == 5)
    #expect(sheet.file.string == "App/PantryView.swift")
    #expect(sheet.line.double == 11)
    #expect(sheet.kind.string == "sheet")
    #expect(sheet.title.key.string == "shelf.delete %@")
    #expect(sheet.buttons[1].title.system.string == "cancel")
    #expect(sheet.buttons.list.map(\.implicit.exists) == [false, true])
    #expect(report.permissions.list.map(\.permission.string) == ["camera"])
  }

  @Test func alertsChangeFoundAlertsByNameAndAddOthers() throws {
    let shown = try texts(
      """
      scan: {path: App, samples: {error: The disk is full.}}
      locale: en
      alerts:
        - {name: \(Self.signOut), message: Changed}
        - {name: extra, title: {key: save}}
      """)
    #expect(shown[Self.signOut]?.prefix(2) == ["Sign out of Larder?", "Changed"])
    #expect(shown["extra"] == ["Save"])
    #expect(shown["sync.report.sync-failed"]?[1] == "The disk is full.")
  }

  @Test func aChangeToAnAlertThatIsGoneIsAnError() throws {
    let run = try space.attempt(
      "lint -", input: "scan: App\nalerts: [{name: \(Self.signOut)s, background: app}]")
    #expect(run.status == 2)
    #expect(
      run.errors.contains(
        "found no alert named '\(Self.signOut)s'; did you mean '\(Self.signOut)'?"))
  }

  @Test func pathsStartFromTheSpec() throws {
    try space.folder.write("specs/app.yaml", "scan: ../App\nlocale: de")
    #expect(try space.run("inspect specs/app.yaml").output.contains("Regal umbenennen"))
  }

  @Test func lintReportsTheSourcesLine() throws {
    let run = try space.attempt("lint - --strict", input: "scan: App")
    #expect(run.status == 1)
    #expect(
      run.output
        == "App/App/SyncViewController.swift:13: warning: 'Please sign in again.' is shown as it is in "
        + "every language; look it up in a catalogue [unlocalized-text]\n")
  }

  @Test func theGalleryAndTheReportShowThePlace() throws {
    let spec = try space.run("scan App --exclude App").output
    let place = "App/Legacy/AccountViewController.m:7"
    try space.run("preview - -o gallery --frames none --scale 0.5", input: spec)
    _ = try space.attempt("test - --snapshots goldens --report report --scale 0.5", input: spec)
    for page in ["gallery/index.html", "report/index.html", "report/report.json"] {
      #expect(try String(decoding: space.bytes(page), as: UTF8.self).contains(place), "\(page)")
    }
  }

  @Test func anAppWithNoCatalogueHasOneLanguage() throws {
    try space.folder.write(
      "Plain/A\n#.swift", #"func f() { Alert(title: Text("100% of \(name): no")) }"#)
    let shown = try texts(space.run("scan Plain").output, flags: "--locale all")
    #expect(Array(shown.values) == [["100% of Example: no", "OK"]])
  }

  @Test func joinedTextsAreEachTranslated() throws {
    let title = #"String(localized: "save") + " / " + String(localized: "delete")"#
    try space.folder.write("App/B.swift", "func f() { Alert(title: Text(\(title))) }")
    let shown = try texts(space.run("scan App").output, flags: "--locale de")
    #expect(shown["b.f.save-delete"] == ["Sichern / Löschen", "OK"])
  }

  @Test(arguments: [
    ("en-GB", "Cancel"), ("pt-PT", "Cancelar"), ("zh-HK", "取消"), ("no", "Avbryt"), ("he", "ביטול"),
    ("eo", "Cancel"),
  ])
  func aSystemWordIsInTheNearestLanguageOfIOS(locale: String, word: String) throws {
    #expect(try texts("locale: \(locale)\nbuttons: [{title: {system: cancel}}]")["alert"] == [word])
  }

  @Test(arguments: [
    (
      "scan Nowhere",
      "Nowhere: error: cannot list this folder: there is no such file; check the path"
    ),
    ("scan a.yaml", "a.yaml: error: this is not an app's folder; name the folder that holds it"),
    (
      "scan App/Resources",
      "App/Resources: error: this folder has no Swift or Objective-C source for iOS; name the folder of an app"
    ),
  ])
  func aWrongFolderIsAnError(line: String, message: String) throws {
    let run = try space.attempt(line)
    #expect(run.status == 2)
    #expect(run.errors == message + "\n")
  }
}
