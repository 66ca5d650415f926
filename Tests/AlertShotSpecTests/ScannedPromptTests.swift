import AlertShotSpec
import AlertShotTestSupport
import Testing

/// The prompts that a scan makes of an app's usage descriptions.
struct ScannedPromptTests {
  private let folder: TemporaryFolder

  init() throws {
    folder = try TemporaryFolder()
    try folder.write("App/A.swift", "let a = 1")
    try folder.write("App/Base.xcconfig", "PRODUCT_NAME = Acme")
    try folder.write(
      "App/Info.plist",
      """
      { LSRequiresIPhoneOS = YES;
        NSCameraUsageDescription = "$(PRODUCT_NAME) is 100% for scans.";
        NSCalendarsUsageDescription = Old; NSCalendarsFullAccessUsageDescription = New; }
      """)
    try folder.write("Add/Info.plist", "{ NSExtension = {}; NSCameraUsageDescription = Other; }")
  }

  private func variants() throws -> [String: Variant] {
    let spec = try Spec("scan: .\nlocale: all\nstyle: ios18", in: folder)
    return Dictionary(uniqueKeysWithValues: spec.variants.map { ($0.fileStem, $0) })
  }

  private func translate() throws {
    for locale in ["en", "de", "fr"] {
      try folder.write("Words/\(locale).lproj/Localizable.strings", #""a" = "A";"#)
    }
  }

  @Test func eachPermissionHasOnePromptFromTheAppsOwnList() throws {
    let found = try variants()
    #expect(found.keys.sorted() == ["permission.calendars.en", "permission.camera.en"])
    #expect(try found["permission.calendars.en"]?.texts()[1] == "New")
    #expect(
      try found["permission.camera.en"]?.texts().prefix(2) == [
        "“Acme” Would Like to Access the Camera", "Acme is 100% for scans.",
      ])
    #expect(found["permission.camera.en"]?.source?.line == 2)
  }

  @Test func theTextAndTheNameAreTranslated() throws {
    try translate()
    try folder.write(
      "App/de.lproj/InfoPlist.strings",
      #"NSCameraUsageDescription = "Zum Scannen."; CFBundleDisplayName = "Gipfel";"#)
    let found = try variants()
    #expect(
      try found["permission.camera.de"]?.texts().prefix(2) == [
        "„Gipfel“ möchte auf deine Kamera zugreifen", "Zum Scannen.",
      ])
    #expect(try found["permission.camera.fr"]?.texts()[1] == "Acme is 100% for scans.")
    let rules = try ["en", "de", "fr"].map {
      try found["permission.camera.\($0)"]?.layout().diagnostics.map(\.rule)
    }
    #expect(rules == [[], [], [.missingTranslation]])
  }

  @Test func aTextThatNoTableHasIsReportedOnceInATranslatedApp() throws {
    #expect(try Spec("scan: .", in: folder).sourceDiagnostics == [])
    try translate()
    let found = try Spec("scan: .", in: folder).sourceDiagnostics
    #expect(found.map(\.rule) == [.unlocalizedText, .unlocalizedText])
    #expect(found.map(\.location?.line) == [2, 3])
  }

  @Test func aPromptThatTheSpecAddsHasTheAppsName() throws {
    let spec = try Spec("scan: .\nalerts: [{name: push, permission: notifications}]", in: folder)
    #expect(try spec.variants.last?.texts().first == "“Acme” Would Like to Send You Notifications")
  }
}
