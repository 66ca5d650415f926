import AlertShotSpec
import AlertShotTestSupport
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
}
