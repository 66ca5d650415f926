import AlertShotSupport
import Testing

@testable import AlertShotStrings

struct MessageTests {
  static let russian = ["one": "%lld файл", "few": "%lld файла", "many": "%lld файлов"]

  /// `format` with the substitution `n`, whose members other than its forms are `members`.
  static func substituting(_ format: String, _ members: String, _ forms: [String: String]) -> String
  {
    unit(format).dropLast() + #", "substitutions": {"n": {\#(members)"# + plural(forms).dropFirst()
      + "}}"
  }

  static let substituted = substituting(
    "%@: %#@n@", #""formatSpecifier": "lld", "#,
    russian.mapValues { "%arg" + $0.dropFirst(4) })

  @Test(arguments: [("1", "файл"), ("2", "файла"), ("5", "файлов"), ("21", "файл")])
  func russianPlurals(count: String, word: String) throws {
    let whole = try Fixture(xcstrings: entry(["en": unit("%lld"), "ru": plural(Self.russian)]))
    #expect(try whole.text([count], in: "ru") == "\(count) \(word)")
    let part = try Fixture(xcstrings: entry(["en": unit("%@ %lld"), "ru": Self.substituted]))
    #expect(try part.text(["A", count], in: "ru") == "A: \(count) \(word)")
  }

  @Test func pluralsGoByTheNumberAsShown() throws {
    let forms = ["zero": "%@: none", "one": "%@: %.1f mile", "other": "%@: %.1f miles"]
    let fixture = try Fixture(xcstrings: entry(["en": plural(forms)]))
    #expect(try fixture.text(["7", "0"]) == "7: none")
    #expect(try fixture.text(["7", "1"]) == "7: 1.0 miles")
  }

  @Test func argNumReordersArguments() throws {
    let members = #""argNum": 2, "formatSpecifier": "lld", "#
    let german = Self.substituting("%#@n@ von %@", members, ["one": "eins", "other": "%arg"])
    let fixture = try Fixture(xcstrings: entry(["en": unit("%@ %lld"), "de": german]))
    #expect(try fixture.text(["A", "1"], in: "de") == "eins von A")
    #expect(try fixture.text(["A", "3"], in: "de") == "3 von A")
  }

  @Test func xcodeMayNameAnArgument() throws {
    #expect(try Fixture(xcstrings: entry(["en": unit("%1$(count)lld")])).text(["5"]) == "5")
  }

  @Test func devicesMayHoldPlurals() throws {
    let forms = ["ipad": plural(["one": "a pad", "other": "%d pads"]), "other": unit("%d")]
    let fixture = try Fixture(xcstrings: entry(["en": varied("device", forms)]))
    #expect(try [fixture.text(["1"], on: "ipad"), fixture.text(["1"])] == ["a pad", "1"])
  }

  @Test func keysStandForThemselves() throws {
    let fixture = try Fixture(
      xcstrings: #""Hi %@": {}, "Acme": {"shouldTranslate": false}, "# + entry(["de": unit("K")]))
    #expect(try fixture.text(["A"], key: "Hi %@") == "Hi A")
    #expect(try fixture.text(["A"], key: "Hi %@", in: "en-GB") == "Hi A")
    #expect(try fixture.text(["A"], key: "Hi %@", in: "de") == "Hi A [missing-translation]")
    #expect(try fixture.text(key: "Acme", in: "de") == "Acme")
    #expect(
      failure { try fixture.find(TextQuery(key: "Acne")) }.hasSuffix(
        "did you mean 'Acme'?"))
    #expect(failure { try fixture.text(key: "nothing") }.contains("has the key 'nothing'"))
  }

  @Test(arguments: [
    ("%@ has %lld", "%2$lld: %1$@", ["A", "5"], "5: A"),
    ("%@ has %lld", "%@ hat %d", ["A", "5"], "A hat 5"),
    ("%@ has %lld", "%lld hat %@", ["A", "5"], "A hat 5 [format-mismatch]"),
    ("%@ has %lld", "%lld hat %@", ["4", "5"], "4 hat 5 [format-mismatch]"),
    ("%@ has %lld", "%@", ["A", "5"], "A [format-mismatch]"),
    ("%@", "%@ %@", ["A"], "A %@ [format-mismatch]"),
    ("%@", "Von % @", ["A"], "Von A"),
    ("%d%% off", "%d% off", ["5"], "5% off [format-mismatch]"),
    ("%d%%", "%d %", ["5"], "5  [format-mismatch]"),
    ("%d%%", "%d%!", ["5"], "5! [format-mismatch]"),
    ("%d%% of", "%1$d% des", ["5"], "5 5es [format-mismatch]"),
    ("You have %ld invitations", "Du hast% ld Einladungen", ["5"], "Du hast 5 Einladungen"),
    ("%.*f", "%.*f m", ["2", "1.5"], "1.50 m"),
    ("%lld", "%d", ["5000000000"], "705032704 [format-mismatch]"),
    ("%@ %@", "%2$@", ["A", "B"], "A [format-mismatch]"),
    ("%d", "%n%d", ["5"], "%n%d [format-mismatch]"),
    ("%d", "%d", ["1.5"], "1.5 [format-mismatch]"),
    ("%d", "%d", [], "%d [format-mismatch]"),
    ("%d", "%#@n@", ["1"], "%#@n@ [format-mismatch]"),
    ("%@", "%@", ["%@", "B"], "%@ [format-mismatch]"),
    ("%lld", "%1$(count)lld", ["5"], "1count)lld [format-mismatch]"),
    ("100% sure", "100%-os, %100", [], "100%-os, %100"),
    ("50%% off", "50%% weniger", [], "50% weniger"),
    ("Hello", "Hallo %@", [], "Hallo %@ [format-mismatch]"),
    ("Hello", "", [], " [missing-translation]"),
  ])
  func translations(source: String, german: String, arguments: [String], expected: String) throws {
    let fixture = try Fixture(tables: ["en": "k = \"\(source)\";", "de": "k = \"\(german)\";"])
    #expect(try fixture.text(arguments, in: "de") == expected)
  }

  @Test func aMismatchNamesKeyAndLocale() throws {
    let fixture = try Fixture(tables: ["en": "k = '%@ %lld';", "de": "k = '%lld %@';"])
    let found = try fixture.catalog.contents.text(
      for: TextQuery(key: "k", arguments: ["A", "1"]), locale: "de", device: "ipad")
    let diagnostic = try #require(found.diagnostics.first)
    #expect(diagnostic.severity == .error)
    #expect(diagnostic.key == "k")
    #expect(diagnostic.message.hasPrefix("'k' in de has %lld for argument 1, where the source"))
  }

  @Test func runawayTextsAreBounded() throws {
    let wide = try Fixture(tables: ["en": "k = '%99999999999999999999999.999999999f';"])
    #expect(try wide.text(["1"]).count < 500)
    let long = try Fixture(tables: ["en": "k = '\(String(repeating: "%1$@", count: 2001))';"])
    #expect(failure { try long.text(["0123456789"]) }.contains("limit of 20,000 characters"))
    let loop = try Fixture(
      xcstrings: entry(["en": Self.substituting("%#@n@", "", ["other": "%#@n@"])]))
    #expect(try loop.text(["1"]) == "%#@n@ [format-mismatch]")
    let rules = (0..<14).map {
      "n\($0) = {other = '\(String(repeating: "%#@n\($0 + 1)@", count: 9))';};"
    }
    let bomb = try Fixture(tables: [
      "en": "k = {NSStringLocalizedFormatKey = '%#@n0@'; \(rules.joined())};"
    ])
    #expect(failure { try bomb.text(["1"]) }.contains("limit of 20,000 characters"))
  }

  @Test(arguments: [
    ("pt_BR", "pt"), ("pt-AO", "pt_PT"), ("zh-TW", "zh-Hant"), ("zh-HK", "zh-Hant"),
    ("zh", "zh_CN"),
    ("nb", "no"), ("he", "iw"), ("fr-CA", "French"), ("en-AU", "Base"), ("de-AT", "de"),
    ("es-MX", "es-419"), ("sv", "sv-SE"), ("it", "Base [missing-translation]"),
    ("sr-Latn", "Base [missing-translation]"), ("ja", "Base [missing-translation]"),
  ])
  func fallback(locale: String, expected: String) throws {
    let names = [
      "Base", "pt", "pt_PT", "zh-Hant", "zh_CN", "no", "iw", "French", "de", "es", "es-419",
      "sv-SE",
      "sr",
    ]
    let tables = Dictionary(uniqueKeysWithValues: names.map { ($0, "k = \($0);") })
    let fixture = try Fixture(tables: tables.merging(["it": "other = x;"]) { $1 })
    #expect(try fixture.text(in: locale) == expected)
    #expect(fixture.catalog.locales.contains("en"))
    #expect(!fixture.catalog.locales.contains("Base"))
  }

  @Test func theAppNamesItsSourceLanguage() throws {
    let fixture = try Fixture([
      "Info.plist": "{CFBundleDevelopmentRegion = de;}", "de.lproj/A.strings": "k = de;",
      "en.lproj/A.strings": "",
    ])
    let found = try fixture.catalog.contents.text(
      for: TextQuery(key: "k"), locale: "en", device: "iphone")
    #expect(found.translation.language == "de")
    #expect(found.translation.resolution.origin != .ownText)
    #expect(found.diagnostics.map(\.rule) == [.missingTranslation])
  }

  @Test func pseudoLocales() {
    #expect(PseudoLocale(locale: "Pseudo_Double")?.transform("OK") == "OK OK")
    #expect(PseudoLocale(locale: "en-XA")?.transform("Save 😝 5") == "Šåvé 😝 5")
    #expect(
      PseudoLocale(locale: "ar_XB")?.transform("a\n\nb") == "\u{202E}a\u{202C}\n\n\u{202E}b\u{202C}"
    )
    #expect(PseudoLocale(locale: "en") == nil)
  }
}
