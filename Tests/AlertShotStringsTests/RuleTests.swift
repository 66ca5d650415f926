import AlertShotSupport
import Testing

@testable import AlertShotStrings

struct RuleTests {
  private static let english = plural(["one": "%lld file", "other": "%lld files"])
  private static let polish = ["one": "%lld plik", "few": "%lld pliki", "many": "%lld plików"]

  @Test(arguments: [[], ["5"]], ["en", "pl"])
  func aKeyDeclaresAnArgumentThatATextNeedNotUse(arguments: [String], locale: String) throws {
    let forms = plural(["one": "polubił", "few": "polubili", "many": "polubiło"])
    let fixture = try Fixture(
      xcstrings: entry(["en": unit("liked"), "pl": forms], key: "liked %lld"))
    #expect(
      try fixture.find(TextQuery(key: "liked %lld", arguments: arguments), in: locale).diagnostics
        == [])
    #expect(try fixture.lint() == [])
  }

  @Test(arguments: [["de": ""], ["de": "", "en": ""]])
  func keysThatAreTheEnglishTextNeedNoEnglishEntry(tables: [String: String]) throws {
    let german = #""Delete %@?" = "%@ löschen?"; Cancel = Abbrechen; "alert.title" = Titel;"#
    let fixture = try Fixture(tables: tables.merging(["de": german, "fr": german]) { $1 })
    #expect(try fixture.text(["A"], key: "Delete %@?") == "Delete A?")
    #expect(try fixture.text(key: "Cancel") == "Cancel")
    #expect(try fixture.text(key: "alert.title") == "alert.title [missing-translation]")
    #expect(try fixture.lint() == [])
  }

  @Test func aNumberThatIsCutIsAWarning() throws {
    let fixture = try Fixture(tables: ["en": "k = '%lld';", "de": "\n\nk = '%d';"])
    let finding = try fixture.find(TextQuery(key: "k", arguments: ["5000000000"]), in: "de")
      .diagnostics.first
    #expect(finding?.severity == .warning)
    #expect(finding?.location?.description == fixture.folder["de.lproj/Localizable.strings:3"])
  }

  @Test(arguments: [
    ("100% sure", "100% sicher", true), ("50% off", "%50 indirim", true),
    ("See https://a.example/b%20d", "Siehe https://a.example/%D0%B0", true),
    ("%lld%% done", "%d %% fertig", true), ("%@ of %d", "%2$d von %1$@", true),
    ("%@ of %d", "%d von %@", false), ("%d%% done", "%d% fertig", false), ("Hi", "Hallo %@", false),
    ("Hi %@", "Hallo", false), ("Hi %@", "Hallo %s", false),
  ])
  func placeholdersAreCheckedWithoutArguments(source: String, german: String, isClean: Bool) throws
  {
    let fixture = try Fixture(tables: ["en": "k = '\(source)';", "de": "k = '\(german)';"])
    #expect(try fixture.lint() == (isClean ? [] : ["de k format-mismatch"]))
  }

  @Test func aSubstitutionMayHaveAWidth() throws {
    let rule = "k = {NSStringLocalizedFormatKey = '%1#@n@'; n = {one = a; other = b;};};"
    #expect(try Fixture(tables: ["en": rule]).text(["2"]) == "b")
  }

  @Test func pluralFormsThatAreNewAreMissing() throws {
    let forms = varied(
      "plural", ["one": unit("%lld Datei"), "other": unit("%lld files", state: "new")])
    let fixture = try Fixture(xcstrings: entry(["en": Self.english, "de": forms]))
    #expect(try fixture.text(["1"], in: "de") == "1 Datei [missing-translation]")
  }

  @Test(
    arguments: [
      (
        "pl", plural(["one": "%lld plik", "many": "%lld plików", "other": "%lld pliku"]),
        "no 'few' form"
      ),
      (
        "ru", plural(["one": "%lld файл", "few": "%lld файла", "other": "%lld файла"]),
        "no 'many' form"
      ),
      ("de", plural(["other": "%lld Dateien"]), "no 'one' form"),
      (
        "hr", plural(["one": "%lld datoteka", "few": "", "other": "%lld datoteka!"]), "empty 'few'"
      ),
      ("ru", plural(["one": "один файл", "few": "%lld файла", "many": "%lld файлов"]), "for 21"),
      ("de", unit("%lld Dateien"), "none in de"),
    ], ["1", "3"])
  func incompletePlurals(case row: (locale: String, text: String, words: String), count: String)
    throws
  {
    let fixture = try Fixture(xcstrings: entry(["en": Self.english, row.locale: row.text]))
    let found = try fixture.find(TextQuery(key: "k", arguments: [count]), in: row.locale)
    #expect(found.diagnostics.map(\.rule) == [.pluralIncomplete])
    #expect(found.diagnostics.first?.message.contains(row.words) == true)
    #expect(try fixture.lint() == ["\(row.locale) k plural-incomplete"])
  }

  @Test(arguments: [
    ("pl", plural(polish)), ("ja", unit("%lld個のファイル")), ("tr", unit("%lld dosya")),
    ("fr", plural(["one": "un fichier", "other": "%lld fichiers"])), ("ru", unit("Файлов: %lld")),
    ("cs", plural(["one": "soubor", "few": "%lld soubory", "other": "%lld souborů"])),
    ("pl", plural(["one": "%lld plik", "few": "%lld pliki", "other": "%lld plików"])),
  ])
  func completePlurals(locale: String, text: String) throws {
    #expect(try Fixture(xcstrings: entry(["en": Self.english, locale: text])).lint() == [])
  }

  @Test(arguments: [
    ("End all activities?", true), ("Delete Photo", true), ("Cancel", true),
    ("%@ joined the call", true),
    ("OK", false), ("Face ID", false), ("Google Drive", false), ("iCloud", false),
    ("%@ (%lld)", false),
    ("https://example.com/how/to", false), ("Status", false), ("stty cols $COLS rows $ROWS", false),
  ])
  func copiesOfTheSource(text: String, isFinding: Bool) throws {
    let fixture = try Fixture(
      xcstrings: entry(["en": unit(text), "en-GB": unit(text), "de": unit(text)]))
    #expect(try fixture.lint() == (isFinding ? ["de k untranslated"] : []))
  }

  @Test func aTextThatNeedsReviewIsUntranslated() throws {
    let fixture = try Fixture(
      xcstrings: entry(["en": unit("Hi"), "de": unit("Hallo", state: "needs_review")]))
    #expect(try fixture.find(in: "de").outline == "Hallo [untranslated]")
  }

  @Test func keysThatTheAppDoesNotUseAreNotLinted() throws {
    let strings =
      #""Old": {"extractionState": "stale"}, "Acme": {"shouldTranslate": false}, "%@: %@": {}, "New": {}, "#
    #expect(
      try Fixture(xcstrings: strings + entry(["de": unit("K")])).lint() == [
        "de New missing-translation"
      ])
    let tables = ["en": "k = a;", "de": "k = b; old.key = c;", "fr": "k = d;"]
    #expect(try Fixture(tables: tables).lint() == [])
  }

  @Test(arguments: [
    ("ar", "حذف %@", "2024 Trip (C++)", "حذف \u{2068}2024 Trip (C++)\u{2069}"),
    ("he", "%@", "+1 555 0100", "\u{2068}+1 555 0100\u{2069}"),
    ("en", "Call %@ 5", "שלום", "Call \u{2068}שלום\u{2069} 5"),
    ("en", "Call %@", "Ann", "Call Ann"),
  ])
  func aLocalizedArgumentIsIsolated(locale: String, text: String, value: String, expected: String)
    throws
  {
    let fixture = try Fixture(tables: [locale: "k = '\(text)';"])
    let query = TextQuery(key: "k", arguments: [value], format: .localized)
    #expect(try fixture.find(query, in: locale).text == expected)
    #expect(try fixture.text([value], in: locale) == text.replacing("%@", with: value))
  }
}
