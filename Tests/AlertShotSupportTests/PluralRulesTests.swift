import AlertShotSupport
import Testing

struct PluralRulesTests {
  @Test(
    arguments: [
      ("ru", [1, 2, 5, 21, 11, -1], "one few many one many one"),
      ("en", [0, 1, 2, 1.5], "other one other other"),
      ("ar", [0, 1, 2, 3, 11, 100], "zero one two few many other"),
      ("pt_BR", [0, 1, 2], "one one other"), ("pt-PT", [0, 1], "other one"),
      ("fr", [0, 1.5, 2, 1e6], "one one other many"), ("no", [1, 2], "one other"),
      ("zh-Hant", [1], "other"), ("qqq", [1], "other"), ("", [1], "other"),
      ("en", [.nan, .infinity, 1e300], "other other other"),
    ] as [(String, [Double], String)])
  func categories(language: String, numbers: [Double], expected: String) {
    let found = numbers.map { PluralRules.category(of: $0, language: language) }
    #expect(found.joined(separator: " ") == expected)
  }

  @Test func shownDecimalsCount() {
    #expect(PluralRules.category(of: 1, fractionDigits: 1, language: "en") == "other")
    #expect(PluralRules.category(of: 1, fractionDigits: .max, language: "cs") == "many")
    #expect(PluralRules.category(of: 1.96, fractionDigits: 1, language: "fr") == "other")
  }

  /// From the samples in CLDR's chart of plural rules.
  @Test(arguments: [
    ("cy", "6", "many"), ("ga", "7", "many"), ("he", "2", "two"), ("iw", "2", "two"),
    ("hr", "0.2", "few"), ("is", "21", "one"), ("lt", "0.1", "many"), ("lv", "0.1", "one"),
    ("lv", "10.0", "zero"), ("mk", "1.1", "one"), ("pl", "22", "few"), ("pl", "2.0", "other"),
    ("ro", "101", "few"), ("sl", "102", "two"), ("sr-Latn", "3", "few"), ("da", "0.1", "one"),
  ])
  func samples(language: String, sample: String, category: String) throws {
    let digits = sample.drop { $0 != "." }.dropFirst().count
    let number = try #require(Double(sample))
    #expect(
      PluralRules.category(of: number, fractionDigits: digits, language: language) == category)
  }
}
