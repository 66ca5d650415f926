import AlertShotSpec
import AlertShotTestSupport
import Foundation
import Testing

/// The words that iOS supplies, and where they come from.
struct SystemWordTests {
  private func wordings(_ spec: String, in folder: TemporaryFolder? = nil) throws -> [String] {
    try Variant(spec, in: folder).layout().elements.compactMap {
      $0.facts?.wording.systemSource?.rawValue
    }
  }

  @Test(arguments: BuiltInWords.locales)
  func aLanguageHasEveryWordOfItsOwn(locale: String) {
    func names(_ locale: String) -> Set<String> {
      Set(BuiltInWords.table(for: locale).keys.filter { !$0.hasSuffix("@26") })
    }
    let languages = BuiltInWords.table(for: locale).values.map { $0.language.prefix(2) }
    #expect(names(locale) == names("en"))
    #expect(
      names(locale).isSuperset(of: SystemWord.all.map(\.name) + Permission.allCases.map(\.rawValue))
    )
    #expect(Set(languages) == [locale.prefix(2)])
  }

  @Test(arguments: [
    ("de-AT", "de"), ("es-MX", "es-419"), ("pt-BR", "pt"), ("zh-TW", "zh-Hant"),
    ("zh-Hant-HK", "zh-HK"), ("zh", "zh-Hans"), ("no", "nb"), ("en-AU", "en"), ("cy", "en"),
  ])
  func aLocaleTakesTheNearestLanguage(locale: String, language: String) {
    #expect(BuiltInWords.table(for: locale)["allow"]?.language == language)
  }

  @Test func inspectSaysWhereEachWordComesFrom() throws {
    #expect(
      try wordings("permission: camera\nmessage: Mine") == Array(repeating: "screenshot", count: 3))
    #expect(
      try wordings("permission: camera\nlocale: ta") == ["model-written", "quoted", "quoted"])
  }

  @Test func aTableOfYourOwnComesFirst() throws {
    let folder = try TemporaryFolder()
    try folder.write("cy.lproj/SystemWords.strings", #""camera" = "Hoffai %1$@ gael y camera";"#)
    try folder.write("de.lproj/SystemWords.strings", #""allow" = "Ja"; "allow@26" = "Gern";"#)
    let spec = "permission: camera\napp: Acme\nstrings: .\n"
    #expect(
      try Variant(spec + "locale: cy", in: folder).texts() == [
        "Hoffai Acme gael y camera", "Don’t Allow", "OK",
      ])
    #expect(try Variant(spec + "locale: de\nstyle: ios26", in: folder).texts().last == "Gern")
    #expect(try wordings(spec + "locale: cy", in: folder) == ["own", "screenshot", "screenshot"])
  }

  @Test func aSlipInThatTableIsAnErrorAtItsLine() throws {
    let folder = try TemporaryFolder()
    try folder.write("en.lproj/SystemWords.strings", "\n\"dontAlow\" = \"No\";")
    let error = #expect(throws: AlertShotError.self) {
      try Variant("permission: camera\nstrings: .", in: folder).layout()
    }
    #expect(error?.message == "iOS has no word 'dontAlow'; did you mean 'dontAllow'?")
    #expect(error?.location?.line == 2)
  }

  @Test(
    .enabled(if: Conformance.isAvailable),
    arguments: [
      ("en-camera", "camera", "Calf"), ("en-calendar", "calendars", "xDrip4iO5"),
      ("en-location", "location", "Demo"), ("en-notifications", "notifications", "Demo"),
      ("en-gb-notifications", "notifications", "TestFlight"),
      ("glass-camera", "camera", "flukavike"), ("glass-location", "location", "TodoApp"),
      ("glass-27-notifications", "notifications", "Lancer"),
      ("fr-notifications-ipad", "notifications", "CASLF"),
      ("ja-notifications-balanced", "notifications", "My Yamato"),
      ("ja-bluetooth-balanced", "bluetooth", "My Yamato"),
      ("ja-location-always-balanced", "locationAlways", "My Yamato"),
      ("ja-location-map-balanced", "location", "My Yamato"),
      ("ko-camera", "camera", "CameraMicrophonePermission"),
      ("ko-microphone", "microphone", "CameraMicrophonePermission"),
    ])
  func aPromptHasTheWordsOfItsScreenshot(name: String, permission: String, app: String) throws {
    let data = try Data(
      contentsOf: URL(fileURLWithPath: Conformance.path("reference/uikit/cases.json")))
    let file = try #require(JSONSerialization.jsonObject(with: data) as? [String: Any])
    let cases = try #require(file["cases"] as? [[String: Any]])
    var spec = try #require(
      cases.first { $0["name"] as? String == name }?["spec"] as? [String: Any])
    func texts() throws -> [String] {
      let text = String(decoding: try JSONSerialization.data(withJSONObject: spec), as: UTF8.self)
      // A picture does not tell one kind of space from another.
      return try Variant(text).layout().elements.filter { $0.role != .label }.compactMap(\.text)
        .map { String($0.map { $0.isWhitespace ? " " : $0 }) }
    }
    let seen = try texts()
    spec["title"] = nil
    spec["buttons"] = nil
    spec["permission"] = permission
    spec["app"] = app
    #expect(try texts() == seen)
  }
}
