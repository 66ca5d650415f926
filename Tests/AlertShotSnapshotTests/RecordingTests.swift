import AlertShotTestSupport
import AlertShotTesting
import Foundation
import Testing

/// Which files `alertshot test` writes and removes.
struct RecordingTests {
  @Test(
    arguments: [
      ("all", 0, "1 passed, 0 failed, 3 recorded"), ("failed", 0, "2 passed, 0 failed, 2 recorded"),
      ("missing", 1, "2 passed, 1 failed, 1 recorded"),
      ("never", 1, "2 passed, 2 failed, 0 recorded"),
    ] as [(String, Int32, String)], [true, false])
  func modes(mode: (name: String, status: Int32, summary: String), byFlag: Bool) throws {
    let start = "title: Saved\nbackground: '#808080'\nalerts:\n- name: same\n"
    let project = try Project(start + "- name: near\n- name: far")
    try project.test()
    let untouched = Files.stamp(project.golden("same"))
    try project.write(
      start + "- {name: near, background: '#828282'}\n- {name: far, title: Gone}\n- name: new")
    // A flag outranks the variable, and the variable outranks CI.
    let run = try project.test(
      "--tolerance 4" + (byFlag ? " --record \(mode.name)" : ""),
      environment: ["CI": "true", "ALERTSHOT_RECORD": byFlag ? "all" : mode.name],
      status: mode.status)
    #expect(run.output.hasSuffix(mode.summary + "\n"))
    #expect(project.goldens.contains("new.png") == (mode.name != "never"))
    #expect(Files.stamp(project.golden("same")) == untouched)
  }

  @Test func nothingIsRecordedInCI() throws {
    let project = try Project()
    let run = try project.test(environment: ["CI": "true"], status: 1)
    #expect(run.output.contains("there is no golden at __Snapshots__/a.png"))
    #expect(project.goldens == [])
  }

  @Test func aMistypedModeIsAnError() throws {
    let project = try Project()
    let runs = [
      try project.test("--record faild", status: 2),
      try project.test(environment: ["ALERTSHOT_RECORD": "faild"], status: 2),
    ]
    #expect(runs.allSatisfy { $0.errors.contains("did you mean 'failed'?") })
    #expect(project.goldens == [])
  }

  @Test func onlyAFullRunPrunes() throws {
    let project = try Project("name: old\ntitle: Saved\nlocale: [en, de]")
    try project.test()
    try project.write("name: new\ntitle: Saved\nlocale: [en, de]")
    #expect(try project.test().output.contains("orphan: __Snapshots__/old.de.png"))
    for narrowing in ["--locale de", "--shard 1/2"] {
      let run = try project.test("--prune " + narrowing)
      #expect(run.errors.contains("--prune removes nothing"))
      #expect(!run.output.contains("orphan: __Snapshots__/new"))
    }
    #expect(project.goldens.count == 4)
    try project.test("--prune")
    #expect(project.goldens == ["new.de.png", "new.en.png"])
  }

  @Test func pruningSparesTheGoldensOfOtherSpecs() throws {
    let project = try Project()
    try project.write("title: Other\nalerts: [{name: other}]", to: "b.yaml")
    try project.run("test .")
    try project.test("--prune")
    try project.write("titel: Other\nalerts: [{name: other}]", to: "b.yaml")
    try project.test("--prune")
    let piped = try AlertShotBinary.run(
      ["test", "-", "--prune"], in: project.folder.path, input: Project.device + "title: Piped")
    #expect(piped.status == 0)
    #expect(project.goldens == ["a.png", "alert.png", "other.png"])
  }

  @Test func pruningSparesASpecsOwnPictures() throws {
    let project = try Project("title: Saved\nbackground: shots/inbox.png")
    try project.folder.write("shots/notes.txt", "")
    try project.tool("convert", "-size", "32x24", "xc:teal", "shots/inbox.png")
    try project.test("--snapshots shots --prune")
    #expect(project.folder.names(in: "shots") == ["a.png", "inbox.png", "notes.txt"])
  }

  @Test func aNameInOneFolderDoesNotHideAnOrphanInAnother() throws {
    let project = try Project()
    try project.write("name: a\ntitle: Saved", to: "more/b.yaml")
    try project.test("more")
    try project.write("title: Saved", to: "more/b.yaml")
    #expect(try project.test("more").output.contains("orphan: more/__Snapshots__/a.png"))
  }

  @Test func awkwardNamesStayShortAndInsideTheFolder() throws {
    let han = String(repeating: "漢", count: 100)
    let project = try Project(
      "title: Saved\nalerts: [{name: \(han)}, {name: \(han)字}, {name: a/b}, {name: ../x}]")
    try project.test()
    #expect(project.folder.names() == ["__Snapshots__", "a.yaml"])
    #expect(project.goldens.count == 4)
    #expect(project.goldens.prefix(2) == ["a-b.png", "x.png"])
    #expect(project.goldens.allSatisfy { $0.utf8.count < 128 })
    #expect(try project.test().output == "4 passed, 0 failed, 0 recorded\n")
  }

  @Test(arguments: [("a/b", "a-b"), ("OK", "ok"), ("x", "../x")])
  func aCollisionIsAnError(first: String, second: String) throws {
    let project = try Project("title: Saved\nalerts: [{name: \(first)}, {name: \(second)}]")
    let run = try project.test(status: 2)
    #expect(run.errors.contains("'\(second)' and '\(first)'"))
    #expect(run.errors.contains("would share the file name"))
    #expect(project.goldens == [])
  }

  /// The kill comes as soon as a file is seen, which is when a plain write would be half done.
  @Test(arguments: [1, 3, 6]) func aKilledRunLeavesOnlyWholeGoldens(seen: Int) throws {
    let project = try Project("title: Saved\nbackground: app\ntextSize: all\nstyle: all")
    let signal = try project.tool(
      "python3", "-c",
      """
      import glob, subprocess, sys
      run = subprocess.Popen([sys.argv[1], "test", "a.yaml", "--scale", "4", "--record", "all"])
      while run.poll() is None and len(glob.glob("__Snapshots__/*.png")) < \(seen): pass
      run.kill()
      print(-run.wait())
      """, AlertShotBinary.path)
    #expect(signal == "9\n")
    let goldens = project.goldens.filter { $0.hasSuffix(".png") }
    #expect((seen..<72).contains(goldens.count))
    let check = try Subprocess(["pngcheck", "-q"] + goldens, in: project.folder["__Snapshots__"])
    #expect(check.status == 0, "\(check.output)")
  }

  @Test func aWriteThatIsCutShortKeepsTheOldGolden() throws {
    let project = try Project()
    try project.test()
    try project.write("title: Gone\nbackground: app")
    let run = try AlertShotBinary.shell(
      #"ulimit -f 1; "$ALERTSHOT" test a.yaml --record all"#, in: project.folder.path)
    #expect(run.status == 2)
    #expect(
      run.errors.hasPrefix("__Snapshots__/a.png: error: cannot write this file: the disk is full"))
    #expect(project.goldens == ["a.png"])
    try project.write("title: Saved")
    try project.test("--record never")
  }
}
