import AlertShotModel
import AlertShotSupport
import AlertShotTestSupport
import Testing

@testable import AlertShotStrings

struct TableTests {
  private static let info =
    "<plist><dict>\n<key>NSCameraUsageDescription</key><string>We scan your codes.</string>"
    + "<key>LSRequiresIPhoneOS</key><true/></dict></plist>"
  private static let app = [
    "Info.plist": info, "en.lproj/Localizable.strings": "k = Main;",
    "en.lproj/Errors.strings": "k = Error;", "fr.lproj/InfoPlist.strings": "",
    "de.lproj/InfoPlist.strings": "NSCameraUsageDescription = Scannen;",
  ]
  private let camera = TextQuery(key: "NSCameraUsageDescription", table: "InfoPlist")

  @Test(arguments: ["", "en.lproj", "en.lproj/Localizable.strings"])
  func aTextNamesItsTable(path: String) throws {
    let fixture = try Fixture(Self.app, path: path)
    #expect(try fixture.find().outline == "Main")
    #expect(try fixture.find(TextQuery(key: "k", table: "Errors")).outline == "Error")
    #expect(
      failure { try fixture.find(TextQuery(key: "k", table: "Erors")) }.hasSuffix("'Errors'?"))
  }

  @Test(arguments: ["", "Info.plist"])
  func anInfoPlistIsTheSourceOfItsTable(path: String) throws {
    let fixture = try Fixture(Self.app, path: path)
    #expect(try fixture.find(camera).outline == "We scan your codes.")
    #expect(try fixture.find(camera).translation.location?.line == 2)
    #expect(try fixture.find(camera, in: "de").outline == "Scannen")
    #expect(
      try fixture.find(camera, in: "fr").outline == "We scan your codes. [missing-translation]")
    #expect(try fixture.lint() == ["fr NSCameraUsageDescription missing-translation"])
  }

  @Test func anUnknownKeyNamesTheTableThatHasIt() throws {
    let fixture = try Fixture(Self.app.filter { $0.key != "Info.plist" })
    #expect(failure { try fixture.text(key: camera.key) }.hasSuffix("add 'table: InfoPlist'"))
  }

  @Test func joinedCataloguesAreSearchedInOrder() throws {
    let first = try Fixture(tables: ["en": "k = first;"])
    let second = try Fixture(tables: ["en": "k = second; j = J;", "de": "j = Jot;"])
    let joined = StringCatalog([first.catalog, second.catalog])
    #expect(joined.locales == ["de", "en"])
    #expect(
      try joined.contents.text(for: TextQuery(key: "k"), locale: "en", device: "ipad").outline
        == "first")
    #expect(
      try joined.contents.text(for: TextQuery(key: "j"), locale: "de", device: "ipad").outline
        == "Jot")
  }

  @Test func aDefaultStandsForAKeyThatIsNotTranslated() throws {
    let fixture = try Fixture(tables: ["en": "k = Source;", "de": "other = x;"])
    let unknown = TextQuery(key: "new.key", defaultText: "%d new", arguments: ["3"])
    #expect(try fixture.find(unknown).outline == "3 new")
    #expect(try fixture.find(unknown, in: "de").outline == "3 new [missing-translation]")
    let known = TextQuery(key: "k", defaultText: "Default")
    #expect(try fixture.find(known).outline == "Source")
    #expect(try fixture.find(known, in: "de").outline == "Default [missing-translation]")
    #expect(try fixture.find(known, in: "fr").outline == "Source [missing-translation]")
    #expect(
      try StringCatalog([]).contents.text(for: unknown, locale: "en", device: "ipad").outline
        == "3 new")
  }

  @Test(arguments: [
    ([:], "en"), (["../App.xcodeproj/project.pbxproj": "{developmentRegion = de;}"], "de"),
    (["../App.xcodeproj/project.pbxproj": "{developmentRegion = English;}"], "en"),
    (["../Package.swift": "Package(defaultLocalization: \"ar\")"], "ar"),
    (["Info.plist": "{CFBundleDevelopmentRegion = \"$(DEVELOPMENT_LANGUAGE)\";}"], "en"),
  ])
  func theSourceLanguageIsTheProjectsOrElseTheKey(project: [String: String], source: String) throws
  {
    let files = project.merging([
      "de.lproj/A.strings": "Hi = de;", "ar.lproj/A.strings": "Hi = ar;",
    ]) { $1 }
    let fixture = try Fixture(
      Dictionary(
        uniqueKeysWithValues: files.map {
          ($0.hasPrefix("../") ? String($0.dropFirst(3)) : "App/" + $0, $1)
        }),
      path: "App")
    #expect(fixture.catalog.sourceLocale == source)
    #expect(fixture.catalog.locales == ["ar", "de"])
    #expect(
      try fixture.find(TextQuery(key: "Hi"), in: "fr").text == (source == "en" ? "Hi" : source))
  }

  @Test func sourceLanguageWins() throws {
    let files = ["de.lproj/A.strings": "k = de;", "en.lproj/A.strings": "k = en;"]
    let fixture = try Fixture(bytes: files.mapValues { Array($0.utf8) }, sourceLanguage: "de")
    #expect(try fixture.text(in: "fr") == "de [missing-translation]")
  }

  @Test func aPhoneFallsBackByTableAndNotByKey() throws {
    let fixture = try Fixture(tables: ["en": "k = en;", "pt": "k = pt;", "pt-PT": "j = x;"])
    let found = try fixture.find(in: "pt-PT")
    #expect(found.outline == "k [missing-translation]")
    #expect(found.diagnostics.first?.message.contains("the phone shows the key") == true)
    #expect(try fixture.find(in: "pt-BR").outline == "pt")
  }

  @Test func eachKindOfFileFallsBackByItself() throws {
    let fixture = try Fixture([
      "en.lproj/A.stringsdict": "k = {NSStringLocalizedFormatKey = en;};",
      "en-GB.lproj/A.strings": "j = x;",
    ])
    #expect(try fixture.find(in: "en-GB").outline == "en")
    let german = try Fixture(["en.lproj/A.strings": "k = en;", "de.lproj/A.stringsdict": ""])
    let found = try german.find(TextQuery(key: "k", defaultText: "Default"), in: "de")
    #expect(found.outline == "en [missing-translation]")
  }

  @Test func aCacheReadsACatalogueOnceByAnyPath() throws {
    let fixture = try Fixture(Self.app)
    let cache = CatalogueCache()
    let folder = try cache.folder(at: fixture.folder.path)
    #expect(try cache.folder(at: fixture.folder["de.lproj/.."]) === folder)
    #expect(folder.tableNames == ["Errors", "InfoPlist", "Localizable"])
    #expect(try folder.tables(named: ["Errors"])[0].get().sourceText(of: "k") == "Error")
  }

  @Test func cataloguesAreFoundBelowAFolder() throws {
    let folder = try TemporaryFolder()
    for name in ["A/de.lproj/T.strings", "B/C/T.xcstrings", "Pods/de.lproj/T.strings", "D/x.swift"]
    {
      try folder.write(name, "")
    }
    #expect(
      CatalogueSearch.folders(under: folder.path, in: FileSource()).found == [
        folder["A"], folder["B/C"],
      ])
  }
}
