import AlertShotTestSupport
import Testing

/// `test --since` and `lint --since` on an app tell each edit once.
struct AppReviewTests {
  private static let review = "test App --since HEAD"
  private let app: AppRepository

  init() throws {
    app = try AppRepository()
  }

  @Test func aRenamedMethodTypeOrFileIsNoChange() throws {
    try app.edit("Desk.swift", "func ask", "func confirm")
    try app.edit("Desk.swift", "class Desk", "class Table")
    try app.space.tool("mv App/Desk.swift App/Table.swift")
    #expect(try app.lines(Self.review, status: 0) == ["0 changed, 0 added, 0 removed, 1 unchanged"])
  }

  @Test func aRewordedKeyIsOneEntryThatCountsTheLostTranslations() throws {
    try app.edit("Desk.swift", "Erase the disk?", "Wipe the disk?")
    try app.edit("en.lproj/Localizable.strings", "Erase the disk?", "Wipe the disk?")
    #expect(
      try app.lines(Self.review, status: 1) == [
        "desk.ask.wipe-the-disk: the title was 'Erase the disk?' and is 'Wipe the disk?'; in en, ar, de, fr; 3 languages lose their translation",
        "1 changed, 0 added, 0 removed, 0 unchanged",
      ])
  }

  @Test func aButtonThatTakesItsNeighboursWordsIsNamedByItsRole() throws {
    try app.edit("Desk.swift", #""keep""#, #""erase""#)
    let lines = try app.lines(Self.review, status: 1)
    #expect(lines.count == 2)
    #expect(lines[0].contains(": the cancel button was 'Keep' and is 'Erase';"))
  }

  @Test func anAddedAlertIsToldOnceInTheDevelopmentLanguage() throws {
    try app.addAlert()
    let lines = try app.lines(Self.review, status: 1)
    #expect(lines.count == 2)
    #expect(lines[0].hasPrefix("tray.ask.empty: added: ") && lines[0].contains("Empty the tray?"))
    #expect(lines.last == "0 changed, 1 added, 0 removed, 1 unchanged")
  }

  @Test func aTranslationThatTwoAlertsShowIsOneEntryAndHidesNoOther() throws {
    try app.addAlert()
    try app.space.commit()
    try app.edit("de.lproj/Localizable.strings", "Behalten", "Lassen")
    try app.edit("fr.lproj/Localizable.strings", "le disque", "tout")
    let lines = try app.lines(Self.review, status: 1)
    try #require(lines.count == 3)
    #expect(
      lines[0].contains("tray.ask.empty: the cancel button was 'Behalten' and is 'Lassen'; in de"))
    #expect(lines[1].contains(".fr: the title was 'Effacer le disque ?' and is 'Effacer tout ?'"))
  }

  @Test func aNewTextIsOneLineThatNamesItsLanguages() throws {
    try app.addAlert()
    let lines = try app.lines("lint App --since HEAD --strict", status: 1)
    try #require(lines.count == 1)
    #expect(lines[0].contains("'empty' has no translation in 3 languages: ar, de, fr"))
  }

  @Test func anOldFindingIsLeftOutWhereverItMovesAndANewOneIsNot() throws {
    try app.edit("Desk.swift", "message: nil", #"message: "All of it""#)
    try app.edit("de.lproj/Localizable.strings", "Behalten", "%@ behalten")
    try app.space.commit()
    #expect(try app.lines("lint App", status: 1).count == 2)
    try app.edit("Desk.swift", "func ask", "\n\nfunc confirm")
    try app.space.tool("mv App/Desk.swift App/Table.swift")
    #expect(try app.lines("lint App --since HEAD --strict", status: 0) == [])
    try app.edit("fr.lproj/Localizable.strings", "Garder", "Garder %@")
    let lines = try app.lines("lint App --since HEAD", status: 1)
    #expect(lines.count == 1 && lines[0].hasPrefix("App/fr.lproj/Localizable.strings:1: error"))
  }

  @Test func aCatalogueAloneIsComparedToo() throws {
    try app.space.tool("rm App/Desk.swift")
    try app.space.commit()
    try app.edit("de.lproj/Localizable.strings", "Behalten", "%@ behalten")
    #expect(try app.lines("lint App --since HEAD", status: 1).count == 1)
    try app.space.commit()
    #expect(try app.lines("lint App --since HEAD", status: 0) == [])
  }

  @Test func newSettingsApplyToBothSides() throws {
    try app.space.folder.write("App/alertshot.yaml", "locale: [de]\nappearance: dark\n")
    #expect(try app.lines(Self.review, status: 0) == ["0 changed, 0 added, 0 removed, 1 unchanged"])
  }

  @Test func theReportHasAnEntryForEachEditAndAFileThatStandsAlone() throws {
    try app.edit("Desk.swift", #""keep""#, #""erase""#)
    _ = try app.lines(Self.review + " --report out", status: 1)
    let pages = try ["index", "review"].map {
      String(decoding: try app.space.bytes("out/\($0).html"), as: UTF8.self)
    }
    #expect(pages.map { $0.ranges(of: "<article").count } == [1, 1])
    #expect(pages[1].ranges(of: #"src="data:image/png;base64,"#).count == 2)
    #expect(!pages[1].contains("pictures/"))
  }
}
