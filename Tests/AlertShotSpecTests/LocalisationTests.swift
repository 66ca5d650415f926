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
    #expect(
      finding.rule == .formatMismatch && finding.key == "files" && finding.message.contains(locale))
  }

  @Test func anUnknownKeyIsAnErrorThatSuggestsTheNearest() {
    let error = #expect(throws: AlertShotError.self) { try layout("{key: helo}", locale: "de") }
    #expect(error?.location?.line == 2 && error?.message.contains("did you mean 'hello'?") == true)
  }

  @Test func aBrokenCatalogueIsAnErrorAtItsLine() throws {
    let path = try folder.write(
      "s/de.lproj/Localizable.strings", "\"a\" = \"b\";\n\"hello\" \"Hallo\";\n")
    let error = #expect(throws: AlertShotError.self) { try layout("{key: hello}", locale: "de") }
    #expect(error?.location?.file == path && error?.location?.line == 2)
  }

  @Test func pseudoLocalesChangeLiteralAndCatalogueTextsAlike() throws {
    for title in ["Hello", "{key: hello}"] {
      #expect(try layout(title, locale: "pseudo-double").elements[0].text == "Hello Hello")
      #expect(try layout(title, locale: "pseudo-accented").elements[0].text == "Ĥéļļö")
      let mirrored = try layout(title, locale: "pseudo-rtl")
      #expect(mirrored.scene.stage.isRightToLeft && mirrored.diagnostics.isEmpty)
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
