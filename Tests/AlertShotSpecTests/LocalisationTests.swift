import AlertShotSpec
import AlertShotTestSupport
import Foundation
import Testing

@Suite struct LocalisationTests {
  private let folder: TemporaryFolder

  init() throws {
    folder = try TemporaryFolder()
    try folder.write(
      "s/en.lproj/Localizable.strings", #""hello" = "Hello"; "files" = "%@ has %lld files";"#)
    try folder.write(
      "s/de.lproj/Localizable.strings", #""hello" = "Hallo"; "files" = "%lld hat %@ Dateien";"#)
    try folder.write("s/fr.lproj/Localizable.strings", #""files" = "%@ a %lld fichiers, 100%";"#)
  }

  private func layout(_ title: String, locale: String) throws -> Inspection {
    try Variant("strings: s\ntitle: \(title)\nlocale: \(locale)", in: folder).layout()
  }

  @Test func allMeansEveryLocaleOfTheCatalogue() throws {
    let variants = try Spec("strings: s\ntitle: {key: hello}\nlocale: all", in: folder).variants
    #expect(variants.map(\.fileStem) == ["a.de", "a.en", "a.fr"])
    #expect(try variants.flatMap { try $0.texts() } == ["Hallo", "Hello", "Hello"])
    #expect(
      try variants.map { try $0.layout().diagnostics.map(\.rule) } == [
        [], [], [.missingTranslation],
      ])
    #expect(try variants[0].layout().elements[0].key == "hello")
  }

  @Test(arguments: ["de", "fr"])
  func aBadTranslationIsReportedWithItsKeyAndLocale(locale: String) throws {
    let finding = try #require(
      layout("{key: files, args: [Acme, 5]}", locale: locale).diagnostics.first)
    #expect(finding.rule == .formatMismatch)
    #expect(finding.key == "files")
    #expect(finding.message.contains(locale))
  }

  @Test func anUnknownKeyIsAnErrorThatSuggestsTheNearest() {
    let error = #expect(throws: AlertShotError.self) { try layout("{key: helo}", locale: "de") }
    #expect(error?.location?.line == 2)
    #expect(error?.message.contains("did you mean 'hello'?") == true)
  }

  @Test func aBrokenCatalogueIsAnErrorAtItsLine() throws {
    let path = try folder.write(
      "s/de.lproj/Localizable.strings", "\"a\" = \"b\";\n\"hello\" \"Hallo\";\n")
    let error = try layout("{key: hello}", locale: "de").diagnostics.first
    #expect(error?.severity == .error)
    #expect(error?.location?.file == path)
    #expect(error?.location?.line == 2)
  }

  private func png(_ keys: String) throws -> some Equatable {
    try Variant(smallDevice + "style: plain\n" + keys, in: folder).png()
  }

  @Test(arguments: ["End all activities?", "5 (of 6)!"])
  func aTextWithNoRightToLeftLetterRunsLeftToRight(text: String) throws {
    try folder.write("s/he.lproj/Localizable.strings", "k = '\(text)';")
    let english = try png("title: '\(text)'")
    #expect(try png("strings: s\nlocale: he\ntitle: {key: k}") == english)
    #expect(try png("locale: ar\ntitle: '\(text)'") == english)
  }

  @Test(arguments: [("ar", "حذف", "2024 Trip (C++)"), ("he", "חייג", "+1 555 0100")])
  func aLocalizedArgumentKeepsItsOwnOrder(locale: String, verb: String, value: String) throws {
    try folder.write("s/\(locale).lproj/Localizable.strings", "k = '\(verb) %@';")
    let spec = "strings: s\nlocale: \(locale)\ntitle: {key: k, args: ['\(value)']}\n"
    let overridden = try png("locale: \(locale)\ntitle: '\(verb) \u{202D}\(value)\u{202C}'")
    #expect(try png(spec) == overridden)
    #expect(try png(spec.replacing("key: k", with: "key: k, format: plain")) != overridden)
  }

  @Test(arguments: [
    ("s", "", "12.345 1,5"), ("[{path: s, format: plain}]", "", "12345 1.5"),
    ("{path: s, format: plain}", "format: localized", "12.345 1,5"),
    ("s", "format: plain", "12345 1.5"),
  ])
  func theNearestFormatWins(strings: String, format: String, text: String) throws {
    try folder.write("s/de.lproj/Localizable.strings", "k = '%lld %.1f';")
    let title = "{key: k, args: [12345, 1.5], \(format)}"
    let variant = try Variant(
      "strings: \(strings)\nlocale: de\ntitle: \(title)", in: folder)
    #expect(try variant.texts() == [text])
  }

  @Test func oneAlertTakesTextsFromSeveralCatalogues() throws {
    try folder.write("App/Info.plist", "{NSCameraUsageDescription = 'We scan codes.';}")
    try folder.write("s/de.lproj/InfoPlist.strings", "NSCameraUsageDescription = 'Wir scannen.';")
    try folder.write("Kit/de.lproj/Buttons.strings", "ok = Gut;")
    let spec = try Spec(
      """
      strings: [s, App/Info.plist, {path: Kit, sourceLanguage: en}]
      locale: [en, de]
      title: {key: hello}
      message: {key: NSCameraUsageDescription, table: InfoPlist}
      buttons: [{key: ok, table: Buttons, default: Fine}]
      """, in: folder)
    #expect(try spec.variants[0].texts() == ["Hello", "We scan codes.", "Fine"])
    #expect(try spec.variants[1].texts() == ["Hallo", "Wir scannen.", "Gut"])
  }

  @Test func aDefaultNeedsNoCatalogue() throws {
    let keys = "locale: de\ntitle: {key: k, default: '%lld files', args: [12345]}"
    #expect(try Variant(keys).texts() == ["12.345 files"])
    #expect(throws: AlertShotError.self) { try Variant("title: {key: k}").layout() }
    #expect(throws: AlertShotError.self) { try Spec("title: Hi\nlocale: all") }
  }

  @Test func swiftCallersHaveTheSameDefaults() throws {
    try folder.write("s/de.lproj/Other.strings", "k = 'Delete all %lld photos?';")
    let alert = Alert(
      title: Text(key: "k", table: "Other", default: "Delete all %lld photos?", args: [12345]),
      strings: try StringCatalog(path: folder["s"], sourceLanguage: "en"))
    let screen = Screen(locale: "de")
    #expect(try alert.inspect(on: screen).elements[0].text == "Delete all 12.345 photos?")
    #expect(try alert.inspect(on: screen).diagnostics.map(\.rule) == [.untranslated])
  }

  @Test func pseudoLocalesChangeLiteralAndCatalogueTextsAlike() throws {
    for title in ["Hello", "{key: hello}"] {
      #expect(try layout(title, locale: "pseudo-double").elements[0].text == "Hello Hello")
      #expect(try layout(title, locale: "pseudo-accented").elements[0].text == "Ĥéļļö")
      let mirrored = try layout(title, locale: "pseudo-rtl")
      #expect(mirrored.scene.stage.isRightToLeft)
      #expect(mirrored.diagnostics.isEmpty)
    }
  }

  @Test(
    .enabled(if: Conformance.isAvailable),
    arguments: [
      ("strings-irate", "iRateAppMessage"), ("strings-duckduckgo", "action.title.cancel"),
      ("xcstrings-coteditor/Document.xcstrings", "Close Split Editor"),
    ])
  func everyLocaleOfARealAppRenders(path: String, key: String) throws {
    let spec = try Spec(
      smallDevice
        + "strings: \(Conformance.path("data/" + path))\nmessage: {key: \(key), args: [Acme]}\nlocale: all\nstyle: plain"
    )
    #expect(spec.variants.count >= 4)
    for variant in spec.variants {
      let image = try variant.alert.render(on: variant.screen)
      #expect(!image.diagnostics.contains { $0.rule == .missingGlyph }, "\(variant.title)")
      #expect(
        Bitmap(image.rows()).bounds(of: [0, 0, 0], within: 110).width > 10, "\(variant.title)")
    }
  }

  @Test func tablesInMixedEncodingsAllLoad() throws {
    let encodings: [(locale: String, encoding: String.Encoding, mark: String)] = [
      ("it", .utf8, "\u{FEFF}"), ("nl", .utf16LittleEndian, ""), ("pl", .utf16BigEndian, ""),
      ("sv", .utf16LittleEndian, "\u{FEFF}"), ("tr", .utf16BigEndian, "\u{FEFF}"),
    ]
    for (locale, encoding, mark) in encodings {
      let data = try #require((mark + #""hello" = "é \#(locale)";"#).data(using: encoding))
      try folder.write("s/\(locale).lproj/Localizable.strings", bytes: Array(data))
    }
    for (locale, _, _) in encodings {
      #expect(try layout("{key: hello}", locale: locale).elements[0].text == "é " + locale)
    }
  }

  @Test func russianPluralsInASubstitutionWithNoArgumentNumber() throws {
    let forms = ["one", "few", "many", "other"].map {
      #""\#($0)": {"stringUnit": {"value": "%arg \#($0)"}}"#
    }
    try folder.write(
      "c.xcstrings",
      """
      {"sourceLanguage": "ru", "strings": {"n": {"localizations": {"ru": {
        "stringUnit": {"value": "%#@files@"},
        "substitutions": {"files": {"formatSpecifier": "lld",
          "variations": {"plural": {\(forms.joined(separator: ","))}}}}}}}}}
      """)
    let texts = try [1, 2, 5, 21].flatMap {
      try Variant("strings: c.xcstrings\nlocale: ru\ntitle: {key: n, args: [\($0)]}", in: folder)
        .texts()
    }
    #expect(texts == ["1 one", "2 few", "5 many", "21 one"])
  }
}
