import Testing

@testable import AlertShotScan

/// Which files, tables and languages a project makes the app's.
@Suite struct BuiltProjectTests {
  private func app(_ files: [String: String], showing paths: [String]) throws -> App {
    try App(files.merging(paths.map { ($0, showing("\"\($0)\"")) }) { $1 })
  }

  private func package(_ body: String) -> String {
    "import PackageDescription\nlet package = Package(name: \"P\", \(body))"
  }

  @Test func anXcodeProjectGivesItsIOSTargetsAndTheirFiles() throws {
    let project = """
      { rootObject = P; objects = {
        P = { mainGroup = G; targets = (APP, MAC, SHARE, KIT, OLD); };
        G = { children = (SRC, F5); };
        SRC = { path = Code; children = (F1, F2, F3, F4, V); };
        F1 = { path = a.swift; }; F2 = { path = Mac.swift; }; F3 = { path = Share.swift; };
        F4 = { path = Catalyst.swift; }; F5 = { path = Vendor/Kit.swift; sourceTree = SOURCE_ROOT; };
        V = { children = (EN, DE); }; EN = { path = en.lproj/Localizable.strings; };
        DE = { path = de.lproj/Localizable.strings; };
        B1 = { fileRef = F1; }; B2 = { fileRef = F2; }; B3 = { fileRef = F3; };
        B4 = { fileRef = F4; platformFilter = maccatalyst; }; B5 = { fileRef = F5; }; B6 = { fileRef = V; };
        S1 = { files = (B1, B4, B6); }; S2 = { files = (B2); }; S3 = { files = (B3); }; S4 = { files = (B5); };
        D1 = { target = SHARE; }; D2 = { target = KIT; };
        APP = { name = App; productType = "com.apple.product-type.application"; buildPhases = (S1);
          dependencies = (D1, D2); buildConfigurationList = L1; };
        MAC = { name = Desk; productType = "com.apple.product-type.application"; buildPhases = (S2);
          buildConfigurationList = L2; };
        SHARE = { name = Share; productType = "com.apple.product-type.app-extension"; buildPhases = (S3); };
        KIT = { name = Kit; productType = "com.apple.product-type.framework"; buildPhases = (S4); };
        L1 = { buildConfigurations = (C1); }; L2 = { buildConfigurations = (C2); };
        C1 = { buildSettings = { IPHONEOS_DEPLOYMENT_TARGET = 16.4; TARGETED_DEVICE_FAMILY = 1; }; };
        C2 = { buildSettings = { SDKROOT = macosx; }; };
      }; }
      """
    var files = ["A.xcodeproj/project.pbxproj": project]
    for locale in ["en", "de", "fr"] {
      files["Code/\(locale).lproj/Localizable.strings"] = "k = K;"
    }
    let paths =
      ["A", "Mac", "Share", "Catalyst", "Unused"].map { "Code/\($0).swift" } + ["Vendor/Kit.swift"]
    let app = try app(files, showing: paths)
    #expect(app.titles == ["Code/A.swift", "Code/Share.swift", "Vendor/Kit.swift"])
    #expect(app.scan.strings?.locales == ["de", "en"])
    #expect(app.scan.deploymentTarget == 16.4)
    #expect(app.scan.deviceFamilies == ["iphone"])
  }

  @Test func aBuildableFolderHasItsExceptionsAndItsPackages() throws {
    let project = """
      { rootObject = P; objects = {
        P = { mainGroup = G; targets = (APP); }; G = { children = (OWN, OTHER); };
        OWN = { path = App; exceptions = (X1); }; OTHER = { path = Widget; exceptions = (X2); };
        X1 = { target = APP; membershipExceptions = (Out.swift); };
        X2 = { target = APP; membershipExceptions = (In.swift); }; PR = { productName = Design; };
        APP = { name = App; productType = "com.apple.product-type.application";
          fileSystemSynchronizedGroups = (OWN); packageProductDependencies = (PR); };
      }; }
      """
    let manifest = package(
      """
      products: [.library(name: "Design", targets: ["Cards"])],
      targets: [.target(name: "Cards", dependencies: ["Base"], exclude: ["Old"]), .target(name: "Tool")]
        + ["Base"].map { .target(name: $0, path: "Shared") }
      """)
    let own = ["App/A.swift", "Kit/Shared/E.swift", "Kit/Sources/Cards/C.swift", "Widget/In.swift"]
    let others = [
      "App/Out.swift", "Widget/B.swift", "Kit/Sources/Cards/Old/D.swift",
      "Kit/Sources/Tool/F.swift",
    ]
    #expect(
      try app(
        ["A.xcodeproj/project.pbxproj": project, "Kit/Package.swift": manifest],
        showing: own + others
      ).titles == own)
  }

  @Test func xcodeGenHasIncludesTemplatesAndExcludes() throws {
    let files = [
      "project.yml": """
      name: Kettle
      include: [App/target.yml]
      options: {deploymentTarget: {iOS: "17.0"}}
      targetTemplates: {Phone: {type: application, platform: iOS, sources: [Shared]}}
      targets: {Desk: {type: application, platform: macOS, sources: [Desk]}}
      """,
      "App/target.yml":
        "targets: {Kettle: {templates: [Phone], sources: [{path: ., excludes: ['**/*Mock.swift']}]}}",
    ]
    let app = try app(
      files, showing: ["App/A.swift", "App/Deep/BMock.swift", "Shared/C.swift", "Desk/D.swift"])
    #expect(app.titles == ["App/A.swift", "Shared/C.swift"])
    #expect(app.scan.deploymentTarget == 17)
    #expect(app.scan.appName == "Kettle")
  }

  @Test func tuistsManifestIsWorkedOutWithItsHelpers() throws {
    let files = [
      "Project.swift": """
      import ProjectDescription
      let name = "Kettle"
      let project = Project(name: name, targets: [
        .target(name: name, destinations: [.iPhone], product: .app, deploymentTargets: .iOS("18.1"),
          infoPlist: .extendingDefault(with: ["NSCameraUsageDescription": "Reads labels."]),
          sources: ["\\(name)/Sources/**"], dependencies: [.target(name: "Brew")]),
        .feature("Brew"), .feature("Unused"),
      ])
      """,
      "Tuist/ProjectDescriptionHelpers/Targets.swift": """
      import ProjectDescription
      extension Target {
        static func feature(_ name: String) -> Target {
          .target(name: name, destinations: .iOS, product: .framework, sources: "Features/\\(name)/**/*.swift")
        }
      }
      """,
    ]
    let app = try app(
      files,
      showing: ["Kettle/Sources/A.swift", "Features/Brew/B.swift", "Features/Unused/C.swift"])
    #expect(app.titles == ["Features/Brew/B.swift", "Kettle/Sources/A.swift"])
    #expect(app.scan.deviceFamilies == ["iphone"])
    #expect(app.scan.alerts.last?.name == "permission.camera")
  }

  @Test func aManifestThatCannotBeWorkedOutLeavesNoFileUnread() throws {
    let files = [
      "Project.swift":
        "import ProjectDescription\nlet project = Project(name: \"A\", targets: Plugin.targets())"
    ]
    #expect(try app(files, showing: ["App/A.swift", "AppTests/B.swift"]).titles == ["App/A.swift"])
  }

  @Test(arguments: [
    (#"String(localized: "k")"#, ""),
    (#"String(localized: "k", bundle: .module)"#, "Kit/Sources/Kit"),
    (#"NSLocalizedString("k", bundle: Bundle.main, comment: "")"#, ""),
    (#"Bundle.module.localizedString(forKey: "k", value: nil, table: nil)"#, "Kit/Sources/Kit"),
    (#"String(localized: "k", table: "Other", bundle: .module)"#, nil),
  ])
  func aKeyIsLookedUpInTheBundleAndTheTableThatTheCallNames(call: String, folder: String?) throws {
    let app = try App([
      "A.swift": "let a = 1", "en.lproj/Localizable.strings": "k = App;",
      "Kit/Package.swift": package(#"targets: [.target(name: "Kit")]"#),
      "Kit/Sources/Kit/B.swift": showing(call),
      "Kit/Sources/Kit/en.lproj/Localizable.strings": "k = Kit;",
    ])
    #expect(app.scan.forms.first?.form.tables.first?.folder == folder)
    #expect(app.findings.count == (folder == nil ? 1 : 0))
  }

  @Test func aUsageDescriptionWithNoPromptIsAFinding() throws {
    let app = try App(["A.swift": "let a = 1", "Info.plist": "{ NSSiriUsageDescription = Siri; }"])
    #expect(app.findings == ["Info.plist:1 unresolved-alert"])
  }
}
