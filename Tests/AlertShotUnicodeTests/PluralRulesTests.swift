import AlertShotICUBridge
import AlertShotUnicode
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

  /// CLDR lists sample numbers after each rule.
  @Test(
    arguments: "ar be br cs cy da fil ga gv he hr is kw lt lv mk pl ro si sl".split(separator: " "))
  func everySampleFallsInItsCategory(language: Substring) {
    var checked = 0
    for category in ["zero", "one", "two", "few", "many", "other"] {
      var length: Int32 = 0
      guard let units = alertshot_plural_rule(String(language), category, &length) else { continue }
      let rule = String(
        decoding: UnsafeBufferPointer(start: units, count: Int(length)), as: UTF16.self)
      for sample in rule.drop(while: { $0 != "@" }).split(whereSeparator: " ,~".contains) {
        guard let number = Double(sample) else { continue }
        let digits = sample.drop { $0 != "." }.dropFirst().count
        let found = PluralRules.category(
          of: number, fractionDigits: digits, language: String(language))
        #expect(found == category, "\(sample)")
        checked += 1
      }
    }
    #expect(checked > 10)
  }
}
