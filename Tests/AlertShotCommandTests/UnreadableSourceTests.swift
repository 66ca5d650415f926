import AlertShotTestSupport
import Testing

/// What a run could not read is a finding in every format, and nothing is removed meanwhile.
struct UnreadableSourceTests {
  /// A line of `sh` that makes part of the app unreadable, and the file that is then named.
  private static let damages = [
    ("echo '{' >>App/B.swift", "App/B.swift"),
    ("(echo '/* open'; cat App/B.swift) >x && mv x App/B.swift", "App/B.swift"),
    (#"(echo 'let a = """'; cat App/B.swift) >x && mv x App/B.swift"#, "App/B.swift"),
    (
      #"printf '<<<<<<< HEAD\nlet a = 1\n=======\nlet a = 2\n>>>>>>> b\n' >>App/B.swift"#,
      "App/B.swift"
    ),
    ("iconv -t UTF-16 App/B.swift >x && mv x App/B.swift", "App/B.swift"),
    ("ln -sf gone.swift App/B.swift", "App/B.swift"),
    (#"rm App/B.swift; printf '{\n<<<<<<< HEAD\n}' >App/Other.xcstrings"#, "App/Other.xcstrings"),
    (
      #"rm App/B.swift; printf '{\n<<<<<<< HEAD\n}' >App/Localizable.xcstrings"#,
      "App/Localizable.xcstrings"
    ),
    ("rm App/B.swift; echo '<plist><dict>' >App/Info.plist", "App/Info.plist"),
  ]

  @Test(arguments: damages)
  func nothingIsPrunedAndTheFileIsNamed(damage: String, file: String) throws {
    let space = try Workspace.withApp()
    try space.run("test a.yaml")
    let goldens = space.folder.names(in: "__Snapshots__")
    #expect(goldens.count == 2)
    try space.tool(damage)
    let run = try space.attempt("test a.yaml --prune")
    #expect(run.status == 1)
    #expect(run.errors.contains("--prune removes nothing while \(file) cannot be read"))
    #expect(space.folder.names(in: "__Snapshots__") == goldens)
    let found = try JSONValue(parsing: space.attempt("lint a.yaml --format json").output)
    let unread = found.diagnostics.list.filter { $0.rule.string == "unreadable-source" }
    #expect(unread.map(\.file.string) == [file])
    #expect(unread.map(\.severity.string) == ["error"])
  }

  @Test(
    arguments: [
      ("lint a.yaml", 1), ("lint a.yaml --format json", 1), ("lint a.yaml --format github", 1),
      ("lint a.yaml --format markdown", 1), ("lint a.yaml --disable all", 1), ("test a.yaml", 1),
      ("test a.yaml --format github", 1), ("test a.yaml --format markdown", 1),
      ("test a.yaml --since HEAD", 1), ("inspect a.yaml", 0), ("scan App", 1),
      ("scan App --format json", 1),
    ] as [(String, Int32)])
  func everyFormatSaysSo(line: String, status: Int32) throws {
    let space = try Workspace.withApp()
    try space.commit()
    try space.tool("echo '{' >>App/B.swift")
    let run = try space.attempt(line)
    #expect(run.status == status)
    #expect(run.output.contains("unreadable"))
    #expect(run.output.contains("B.swift"))
    #expect(!run.output.contains("1 removed"))
  }

  @Test func pagesSaySoToo() throws {
    let space = try Workspace.withApp()
    try space.tool("echo '{' >>App/B.swift")
    #expect(
      try space.run("preview a.yaml -o g --frames none").errors.contains("[unreadable-source]"))
    #expect(try space.run("render a.yaml -o out").errors.contains("[unreadable-source]"))
    _ = try space.attempt("test a.yaml --report r")
    for file in ["g/index.html", "r/index.html", "r/junit.xml", "r/report.json"] {
      #expect(try space.text(file).contains("[unreadable-source]"), "\(file)")
    }
  }

  @Test func aPrintedSpecRemembersWhatWasNotRead() throws {
    let space = try Workspace.withApp()
    try space.tool(#""$ALERTSHOT" scan App >a.yaml && "$ALERTSHOT" test a.yaml --scale 0.2"#)
    try space.tool(#"echo '{' >>App/B.swift; ! "$ALERTSHOT" scan App >a.yaml"#)
    #expect(try space.attempt("test a.yaml --scale 0.2 --prune").status == 1)
    #expect(space.folder.names(in: "__Snapshots__").count == 2)
    #expect(try space.attempt("lint a.yaml").output.hasPrefix("App/B.swift:5: error: "))
  }

  @Test func theRuleIsTurnedOffOnlyByNameAndStillStopsPruning() throws {
    let space = try Workspace.withApp("lint: {disable: [unreadable-source]}")
    try space.run("test a.yaml")
    try space.tool("echo '{' >>App/B.swift")
    try space.run("lint a.yaml")
    try space.run("test a.yaml --prune")
    #expect(space.folder.names(in: "__Snapshots__").count == 2)
  }

  @Test(arguments: [
    "echo '{' >>App/B.swift", "echo 'first = = One;' >App/de.lproj/Localizable.strings",
  ])
  func aBaselineKeepsItsEntries(damage: String) throws {
    let space = try Workspace.withApp("locale: [en, de]")
    try space.folder.write("App/de.lproj/Localizable.strings", "first = Eins;")
    try space.folder.write(
      "App/B.swift", Workspace.showing(key: "second") + Workspace.showing(title: #""Plain""#))
    let line = "lint a.yaml --baseline b.json --update-baseline"
    try space.run(line)
    let entry = try #require(
      space.text("b.json").lines.first { $0.contains("missing-translation") })
    try space.tool(damage)
    #expect(try space.attempt(line).errors.contains("nothing is removed from b.json"))
    #expect(try space.text("b.json").contains(entry))
    #expect(try space.text("b.json").contains("unlocalized-text"))
    #expect(try !space.text("b.json").contains("unreadable-source"))
  }

  @Test(arguments: [(20, true), (255, true), (300, false)])
  func everyCaseOfASwitchIsDrawnOrThePlaceStopsPruning(count: Int, isWhole: Bool) throws {
    let space = try Workspace.withApp("output: {crop: card, scale: 0.1}")
    func write(_ numbers: ClosedRange<Int>) throws {
      try space.folder.write(
        "App/B.swift",
        """
        enum Fault {
          case \(numbers.map { "c\($0)" }.joined(separator: ", "))
          var words: String {
            switch self {
        \(numbers.map { "case .c\($0): return \"Fault \($0)\"" }.joined(separator: "\n"))
            }
          }
        }
        final class Screen {
          var fault: Fault
        \(Workspace.showing(title: "fault.words"))
        }
        """)
    }
    try write(1...count)
    _ = try space.attempt("test a.yaml")
    let goldens = Set(space.folder.names(in: "__Snapshots__"))
    try write(0...count)
    let run = try space.attempt("test a.yaml --prune")
    #expect(goldens.isSubset(of: space.folder.names(in: "__Snapshots__")))
    #expect(run.status == (isWhole ? 0 : 1))
    #expect(
      run.output.contains(
        isWhole ? "\(count + 1) passed, 0 failed, 1 recorded" : "past the limit of 256"))
  }

  @Test(
    arguments: [[0x2F, 0x2F, 0x20, 0xE9, 0x0A], [0xEF, 0xBB, 0xBF], Array("/* é */\r\n".utf8)]
      as [[UInt8]])
  func aStrayByteInACommentIsRead(start: [UInt8]) throws {
    let space = try Workspace.withApp()
    try space.folder.write("App/B.swift", bytes: start + Workspace.showing(key: "second").utf8)
    #expect(
      try space.run("lint a.yaml --strict").errors
        == "2 variants and 2 texts in 1 table: 0 errors, 0 warnings\n")
  }

  @Test func aPreprocessedInfoListIsRead() throws {
    let space = try Workspace.withApp()
    try space.folder.write(
      "App/Info.plist",
      "<plist><dict>\n#if CAMERA\n<key>NSCameraUsageDescription</key><string>To scan.</string>\n#endif\n</dict></plist>"
    )
    #expect(try space.json("scan App --format json").permissions[0].text.string == "To scan.")
  }
}
