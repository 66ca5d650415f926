import AlertShotSupport
import AlertShotTestSupport
import Testing

@testable import AlertShotScan

@Suite struct ProjectTests {
  @Test(arguments: [
    "AppTests/B.swift", "UITests/B.swift", "Pods/Kit/B.swift", ".build/B.swift", "Vendor/B.swift",
    "Mac/B.swift", "App/macOS/B.swift", "Larder Watch App/B.swift", "Larder tvOS/B.swift",
  ])
  func whatIsNotTheIOSAppIsSkipped(path: String) throws {
    #expect(try App(["App/A.swift": showing(#""A""#), path: showing(#""B""#)]).titles == ["A"])
  }

  @Test(arguments: ["App/Views/LiveTV/B.swift", "Machine/B.swift", "App/Contests/B.swift"])
  func aFeatureIsNoPlatform(path: String) throws {
    #expect(try App([path: showing(#""B""#)]).titles == ["B"])
  }

  @Test(arguments: [
    ("os(iOS)", ["If"]), ("os(macOS) || os(tvOS)", ["Else"]),
    ("!os(macOS) && canImport(UIKit)", ["If"]),
    ("targetEnvironment(macCatalyst)", ["Else"]), ("DEBUG", ["If", "Else"]),
    ("DEBUG && os(watchOS)", ["Else"]),
  ])
  func conditionalCodeIsReadAsForIOS(condition: String, titles: [String]) throws {
    let source = "#if \(condition)\n\(showing(#""If""#))#else\n\(showing(#""Else""#))#endif"
    #expect(try App(swift: source).titles == titles)
  }

  @Test(arguments: [
    "import AppKit\n@", "import XCTest\n@", "#Preview {\n@}", "struct P: PreviewProvider {\n@}",
  ])
  func otherCodeIsSkipped(template: String) throws {
    #expect(try App(swift: template.replacing("@", with: showing(#""A""#))).titles == [])
  }

  @Test(
    arguments: [
      ("Debug", ["A"]), ("App/Debug/", ["A"]), ("**/B.swift", ["A"]), ("*.swift", nil),
      ("Deb", ["A", "B"]),
      ("App/*/B.*", ["A"]),
    ] as [(String, [String]?)])
  func globsExclude(glob: String, titles: [String]?) {
    var options = Scan.Options()
    options.exclude = [glob]
    let files = ["App/A.swift": showing(#""A""#), "App/Debug/B.swift": showing(#""B""#)]
    #expect((try? App(files, options: options))?.titles == titles)
  }

  @Test func theOtherSideOfAFlagIsReachedPastAReturn() throws {
    let source = showing(#""A""#, after: "#if DEMO\nreturn log()\n#endif")
    #expect(try App(swift: source).titles == ["A"])
  }

  @Test func aKeyComesFromTheNearestCatalogueThatHasIt() throws {
    let app = try App([
      "App/A.swift": showing(#"String(localized: "both")"#),
      "Widget/B.swift": showing(#"String(localized: "both")"#),
      "Widget/C.swift": showing(#"String(localized: "app")"#),
      "App/en.lproj/Localizable.strings": "both = A; app = A;",
      "Widget/en.lproj/Localizable.strings": "both = W;",
    ])
    #expect(app.scan.forms.flatMap(\.form.tables).map(\.folder) == ["App", "Widget", "App"])
  }

  @Test func theProjectGivesTheNameAndTheUsageDescriptions() throws {
    let project = """
      // !$*UTF8*$!
      { rootObject = P; objects = {
        P = { targets = (W, T); };
        W = { productType = "com.apple.product-type.app-extension"; name = Widget; };
        T = { productType = "com.apple.product-type.application"; name = Larder; buildConfigurationList = L; };
        L = { buildConfigurations = (C); };
        C = { buildSettings = {
          INFOPLIST_KEY_CFBundleDisplayName = "$(BRAND) Pro"; INFOPLIST_KEY_NSCameraUsageDescription = "For codes";
        }; };
      }; }
      """
    let app = try App([
      "A.swift": showing(#"Bundle.main.infoDictionary?["CFBundleDisplayName"] as? String"#),
      "Larder.xcodeproj/project.pbxproj": project, "Base.xcconfig": "BRAND = Vorrat // short",
      "App/Info.plist": "{ NSFaceIDUsageDescription = \"To unlock\"; }",
    ])
    #expect(app.scan.appName == "Vorrat Pro")
    #expect(app.scan.forms.first?.form.title?.words == "Vorrat Pro")
    #expect(app.scan.permissions.map(\.name) == ["camera", "faceID"])
    #expect(
      app.scan.permissions.map(\.file) == ["Larder.xcodeproj/project.pbxproj", "App/Info.plist"])
  }

  @Test func faultsAreReportedWhereTheTextIsWritten() throws {
    let source = showing("title", after: #"let title = flag ? "Oops" : String(localized: "titel")"#)
    let app = try App(swift: source, strings: #""title" = "T";"#)
    #expect(app.findings == ["A.swift:2 unlocalized-text", "A.swift:2 unknown-key"])
    #expect(
      app.messages.last
        == "no locale of the table Localizable has the key 'titel'; did you mean 'title'?")
  }

  @Test func anAppWithNoCatalogueHasNoFaultyTexts() throws {
    #expect(try App(swift: showing(#""Oops""#)).findings == [])
  }

  @Test func samplesSuitTheValueAndCanBeChosen() throws {
    var options = Scan.Options()
    options.samples = ["nickname": "Bo", "number": "21"]
    let title =
      #"String(format: "%@, %@, %d, %@", user.nickname, user.email, total, error.localizedDescription)"#
    let app = try App(["A.swift": showing(title)], options: options)
    #expect(
      app.scan.forms.first?.form.title?.words
        == "Bo, jane@example.com, 21, The operation could not be completed.")
  }
}
