import AlertShotSupport
import AlertShotTestSupport
import Foundation
import Testing

/// Only what can be shown to be ours, or what `-o` names, is replaced or removed.
struct OwnershipTests {
  private static let refusal = "this file cannot be shown to be AlertShot's own, so it is kept"

  @Test func framesThatNoManifestListsAreKept() throws {
    let space = try Workspace()
    try space.run("render a.yaml -o out/frame-0003.png")
    try space.tool("cp out/frame-0003.png out/frame-0004.png")
    try space.run("animate a.yaml -o out --fps 3")
    #expect(space.folder.names(in: "out").count == 6)

    let before = try space.state()
    let run = try space.attempt("animate a.yaml -o out --fps 20")
    #expect(run.status == 2)
    #expect(run.errors.hasPrefix("out/frame-0003.png: error: " + Self.refusal))
    #expect(try space.state() == before)
  }

  @Test func aListedFrameIsOursOnlyWithItsMark() throws {
    let space = try Workspace()
    try space.run("animate a.yaml -o out --fps 10")
    try space.tool(
      "cd out && optipng -force frame-*.png && optipng -force -strip all frame-0005.png")
    let stripped = try space.bytes("out/frame-0005.png")
    try space.run("animate a.yaml -o out --fps 2")
    #expect(
      space.folder.names(in: "out") == [
        "frame-0000.png", "frame-0001.png", "frame-0005.png", "frames.json",
      ])
    #expect(try space.bytes("out/frame-0005.png") == stripped)
  }

  @Test(arguments: [
    ("preview a.yaml -o docs", "index.html"),
    ("preview a.yaml -o docs --watch", "gallery-data.js"),
    ("test a.yaml --report docs", "index.html"),
    ("test a.yaml --report docs", "junit.xml"),
    ("test a.yaml --report docs", "report.json"),
    ("animate a.yaml -o docs", "frames.json"),
  ])
  func aUsersPageIsRefusedBeforeAnythingIsWritten(line: String, name: String) throws {
    let space = try Workspace()
    try space.folder.write("docs/" + name, "<!doctype html>\n<h1>Alert gallery</h1> by AlertShot")
    let before = try space.state()
    let run = try space.attempt(line)
    #expect(run.status == 2)
    #expect(run.errors.hasPrefix("docs/\(name): error: " + Self.refusal))
    #expect(try space.state() == before)
  }

  @Test(arguments: [
    ("render", "png", "convert rose:"),
    ("render", "pdf", "echo '<svg width=\"9\" height=\"9\"/>' | rsvg-convert -f pdf -o"),
    ("render", "svg", "echo '<svg width=\"9\" height=\"9\"/>' | rsvg-convert -f svg -o"),
    ("animate", "gif", "ffmpeg -f lavfi -i testsrc=d=0.2"),
    ("animate", "gif", "convert rose: rose:"),
    ("animate", "apng", "ffmpeg -f lavfi -i testsrc=d=0.2"),
    ("animate", "webp", "ffmpeg -f lavfi -i testsrc=d=0.2"),
    ("animate", "mp4", "ffmpeg -f lavfi -i testsrc=d=0.2 -preset veryfast -crf 18 -threads 4"),
  ])
  func inAFolderOnlyOurOwnPictureIsReplaced(command: String, format: String, maker: String) throws {
    let space = try Workspace("transition: none")
    let line = "\(command) a.yaml -o out --format \(format)"
    let path = "out/a.\(format)"
    try space.run(line)
    let light = try space.bytes(path)
    try space.run(line + " --appearance dark")
    #expect(try space.bytes(path) != light)

    try space.tool("rm \(path) && \(maker) \(path)")
    let theirs = try space.bytes(path)
    #expect(try space.attempt(line).errors.contains(Self.refusal))
    #expect(try space.bytes(path) == theirs)

    try space.run("\(command) a.yaml -o \(path)")
    #expect(try space.bytes(path) == light)
  }

  @Test func aNamedLinkIsWrittenThroughAndTheModeIsKept() throws {
    let space = try Workspace()
    try space.tool("mkdir else; echo x >else/b.png; chmod 600 else/b.png; ln -s else/b.png b.png")
    try space.tool("ln -s else/new.png new.png; ln -s loop.png loop.png")
    for name in ["b.png", "new.png"] {
      try space.run("render a.yaml -o \(name)")
      #expect(Files.isLink(space.folder[name]))
      #expect(try space.image("else/" + name).width == 320)
    }
    #expect(Files.stamp(space.folder["else/b.png"])?.mode == 0o600)
    #expect(try space.attempt("render a.yaml -o loop.png").status == 2)
  }

  @Test(
    arguments: [
      ("render a.yaml -o out", "a.png"),
      ("animate a.yaml -o out", "frame-0000.png"),
      ("test a.yaml --snapshots out --record all", "a.png"),
      ("preview a.yaml -o out", "index.html"),
    ], ["ours.png", "absent.png"])
  func aLinkInAFolderNeverLeadsOutside(run: (line: String, name: String), target: String) throws {
    let space = try Workspace()
    try space.run("render a.yaml -o ours.png --appearance dark")
    try space.tool("mkdir out && ln -s ../\(target) out/\(run.name)")
    let before = try space.state()
    let attempt = try space.attempt(run.line)
    #expect(attempt.status == 2)
    #expect(attempt.errors.contains("out/\(run.name): error: this link leads out"))
    #expect(try space.state() == before)
  }

  @Test(arguments: ["report.json", "db-schema.json", "frames.json"])
  func aSpecIsKnownByWhatItHolds(name: String) throws {
    let space = try Workspace()
    try space.folder.write(name, #"{"title": "Sent", "name": "sent"}"#)
    try space.run("test a.yaml --report r")
    try space.run("animate a.yaml -o f --fps 2")
    try space.tool(
      #"cp r/report.json old.json; cp f/frames.json list.json; "$ALERTSHOT" schema >s.json"#)
    #expect(try space.run("render . -o out").output == "out/a.png\nout/sent.png\n")
  }

  @Test func whatAKilledRunLeftIsClearedAndALiveRunsIsNot() throws {
    let space = try Workspace("transition: {preset: zoom, duration: 9}")
    let run = try space.shell(
      """
      "$ALERTSHOT" animate a.yaml -o out --fps 1000 --scale 2 --jobs 1 & slow=$!
      until [ "$(ls -A out | wc -l)" -gt 4 ]; do kill -0 $slow || exit 9; sleep 0.02; done
      kill -STOP $slow; before=$(ls -A out)
      "$ALERTSHOT" render a.yaml -o out/a.png && rm out/a.png
      after=$(ls -A out); kill -9 $slow; wait $slow
      [ "$before" = "$after" ]
      """)
    #expect(run.status == 0, "\(run.errors)")
    #expect(space.folder.names(in: "out").count > 4)
    try space.run("animate a.yaml -o out --fps 0.1")
    #expect(space.folder.names(in: "out") == ["frame-0000.png", "frame-0001.png", "frames.json"])
  }

  @Test func twoRunsAtOnceLeaveOneWholeSequence() throws {
    let space = try Workspace()
    let runs = ["--fps 300", "--fps 200 --appearance dark"]
    for (index, flags) in runs.enumerated() { try space.run("animate a.yaml -o \(index) \(flags)") }
    try space.tool(
      """
      for round in 1 2 3; do
        "$ALERTSHOT" animate a.yaml -o out \(runs[0]) & first=$!
        "$ALERTSHOT" animate a.yaml -o out \(runs[1]) && wait $first || exit 1
        diff -r out 0 || diff -r out 1 || exit 1
      done
      """)
  }
}
