import AlertShotSpec
import AlertShotTestSupport
import Testing

struct IncompleteCatalogueTests {
  private func unit(_ text: String, state: String = "translated") -> String {
    #"{"stringUnit": {"state": "\#(state)", "value": "\#(text)"}}"#
  }

  private func varied(_ kind: String, _ forms: KeyValuePairs<String, String>) -> String {
    #"{"variations": {"\#(kind)": {\#(forms.map { "\"\($0)\": \($1)" }.joined(separator: ", "))}}}"#
  }

  private func layout(_ locales: String, _ keys: String) throws -> Inspection {
    let folder = try TemporaryFolder()
    try folder.write(
      "a.xcstrings",
      #"{"sourceLanguage": "en", "strings": {"k": {"localizations": {\#(locales)}}}}"#)
    return try Variant("strings: a.xcstrings\n" + keys, in: folder).layout()
  }

  @Test(arguments: [("iphone-16", "Tap"), ("ipad-air-11", "2 iPads")])
  func anArgumentThatOneDeviceUsesIsNoSurplus(device: String, text: String) throws {
    let forms = varied("device", ["iphone": unit("Tap"), "ipad": unit("%lld iPads")])
    let result = try layout(#""en": \#(forms)"#, "title: {key: k, args: [2]}\ndevice: \(device)")
    #expect(result.elements[0].text == text)
    #expect(result.diagnostics == [])
  }

  @Test(arguments: [21, 5])
  func aMissingPluralFormIsReportedWhateverTheCount(count: Int) throws {
    let forms = varied("plural", ["one": unit("%lld файл"), "other": unit("%lld файла")])
    let result = try layout(
      #""en": \#(unit("%lld files")), "ru": \#(forms)"#,
      "title: {key: k, args: [\(count)]}\nlocale: ru")
    #expect(result.diagnostics.map(\.rule) == [.pluralIncomplete])
  }

  @Test(arguments: [("en", []), ("de", [Diagnostic.Rule.missingTranslation])])
  func onlyATranslationIsReportedForBeingNew(locale: String, rules: [Diagnostic.Rule]) throws {
    let new = unit("Delete", state: "new")
    #expect(
      try layout(#""en": \#(new), "de": \#(new)"#, "title: {key: k}\nlocale: \(locale)").diagnostics
        .map(\.rule) == rules)
  }

  @Test func inflectionMarkupIsNotDrawn() throws {
    let result = try layout(
      #""en": \#(unit("Add ^[%lld photo](inflect: true)?"))"#, "title: {key: k, args: [3]}")
    #expect(result.elements[0].text == "Add 3 photo?")
    #expect(result.diagnostics.map(\.severity) == [.warning])
  }
}
