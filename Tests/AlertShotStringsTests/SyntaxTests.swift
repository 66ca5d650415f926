import AlertShotSupport
import Testing

@testable import AlertShotStrings

struct SyntaxTests {
  private func german(_ text: String) throws -> Fixture {
    try Fixture(tables: ["en": "a = One; b = Two;", "de": text])
  }

  @Test(arguments: [";", "\u{FEFF}", "\u{A0}", "=", "}", "“"])
  func aStrayCharacterLosesTheLaterKeys(stray: String) throws {
    let fixture = try german("\"a\" = \"A\";\n\(stray) \"b\" = \"B\";")
    let lost = try fixture.find(TextQuery(key: "b"), in: "de")
    #expect(lost.outline == "b [catalogue-syntax]")
    #expect(lost.diagnostics.first?.severity == .error)
    #expect(lost.diagnostics.first?.location?.line == 2)
    #expect(try fixture.find(TextQuery(key: "a"), in: "de").text == "A")
    #expect(try fixture.find(TextQuery(key: "b"), in: "en").outline == "Two")
    #expect(try fixture.lint() == ["de - catalogue-syntax"])
  }

  @Test(arguments: ["a = A; b = B;;", "a = A; b = B; /* open", "a = A; b = B;\n\u{A0}\n"])
  func whatLosesNothingIsNoFinding(text: String) throws {
    #expect(try german(text).lint() == [])
  }

  @Test(arguments: [
    (#"\u203A"#, "u203A [catalogue-syntax]"), (#"\x41"#, "x41 [catalogue-syntax]"),
    (#"\UD83D"#, "\u{FFFD} [catalogue-syntax]"), (#"\U0001F600"#, "\u{1}F600 [catalogue-syntax]"),
    (#"\U203A"#, "›"), (#"\251"#, "’"), (#"\'up"#, "'up"), (#"\\u203A"#, #"\u203A"#),
  ])
  func escapes(written: String, expected: String) throws {
    let fixture = try german("a = \"\(written)\";\nb = B;")
    #expect(try fixture.find(TextQuery(key: "a"), in: "de").outline == expected)
    #expect(try fixture.find(TextQuery(key: "b"), in: "de").outline == "B")
  }

  @Test func aBrokenFileIsAFindingForItsLocaleAlone() throws {
    let fixture = try Fixture(tables: ["en": "k = a;", "de": "k = b;", "fr": "\nk = = c;"])
    #expect(try fixture.find(in: "de").outline == "b")
    #expect(try fixture.find(in: "fr").outline == "k [catalogue-syntax]")
    #expect(try fixture.find(in: "fr").diagnostics.first?.location?.line == 2)
    #expect(try fixture.lint() == ["fr - catalogue-syntax"])
  }

  @Test func aBrokenSourceLeavesTheTranslations() throws {
    let fixture = try Fixture(tables: ["en": "k = a", "de": "k = b;"])
    #expect(try fixture.find(in: "de").outline == "b")
  }

  @Test(arguments: [
    ("sr@latin", "sr-Latn.lproj"), ("ca@valencia", "ca-valencia.lproj"), ("x y", "zh-Hant"),
  ])
  func aFolderThatIsNoLocaleIsLeftOut(name: String, cure: String) throws {
    let fixture = try Fixture(tables: ["en": "k = a;", name: "k = b;"])
    #expect(fixture.catalog.locales == ["en"])
    #expect(try fixture.find().diagnostics.first?.message.hasSuffix(cure) == true)
    #expect(try fixture.lint() == ["- - catalogue-syntax"])
  }

  @Test func aBrokenLocalisationOfAStringCatalogueCostsOnlyItself() throws {
    let fixture = try Fixture(
      xcstrings: entry(["en": unit("a"), "de": #"{"stringUnit": {}}"#, "sr@latin": unit("c")]))
    #expect(try fixture.lint() == ["- - catalogue-syntax", "de - catalogue-syntax"])
    #expect(try fixture.find().text == "a")
  }
}
