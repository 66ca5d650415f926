import AlertShotTestSupport
import Foundation
import Testing

@Suite struct NothingLostTests {
  private static let writers = [
    "render a.yaml -o out/a.png", "render a.yaml -o out/a.pdf", "render a.yaml -o out/a.svg",
    "animate a.yaml -o out --fps 5", "animate a.yaml -o out/a.apng --fps 5",
    "animate a.yaml -o out/a.gif --fps 5", "animate a.yaml -o out/a.webp --fps 5",
    "animate a.yaml -o out/a.mp4 --fps 5",
  ]

  @Test(arguments: writers)
  func aRepeatOrAFailedWriteChangesNoFile(line: String) throws {
    let space = try Workspace()
    try space.run(line)
    let before = try space.state()
    try space.run(line)
    #expect(try space.state() == before)
    let run = try space.shell(#"ulimit -f 2; exec "$ALERTSHOT" \#(line) --appearance dark"#)
    #expect(run.status == 2, "\(run.errors)")
    #expect(run.errors.contains("error: "), "\(run.errors)")
    #expect(try space.state() == before)
  }

  @Test(arguments: ["render a.yaml -o a.yaml/x/a.png", "animate a.yaml -o a.yaml"])
  func aPathUnderAPlainFileIsRefused(line: String) throws {
    let run = try Workspace().attempt(line)
    #expect(run.status == 2)
    #expect(
      run.errors
        == "a.yaml: error: cannot make this folder: a file stands where a folder is needed; choose another path\n"
    )
  }

  @Test func aClosedPipeIsAMessageAndNotASignal() throws {
    let run = try Workspace().shell(
      #"("$ALERTSHOT" inspect a.yaml --style all --text-size all; echo $? >&2) | true"#)
    #expect(
      run.errors == "alertshot: error: the output was closed before all of it was written\n2\n")
  }

  @Test(arguments: [
    ("out", "INT", 130), ("out/a.gif", "TERM", 143), ("out/a.mp4", "INT", 130),
    ("out/a.apng", "HUP", 129),
  ])
  func anInterruptLeavesTheEarlierOutputAndNothingElse(
    output: String, signal: String, status: Int32
  ) throws {
    let space = try Workspace("transition: {preset: zoom, duration: 9}")
    try space.run("animate a.yaml -o \(output) --fps 0.2")
    let before = try space.state()
    // A job in the background would ignore SIGINT, so it is the watcher that goes there.
    let run = try space.shell(
      """
      (until ls -A out | grep -q tmp$; do kill -0 $$ || exit; sleep 0.02; done; kill -\(signal) $$) &
      exec perl -e '$SIG{\(signal)} = "DEFAULT"; exec @ARGV' "$ALERTSHOT" animate a.yaml -o \(output) --fps 1000 --scale 2 --jobs 1
      """)
    #expect(run.status == status)
    #expect(run.errors == "alertshot: interrupted; no file is left half-written\n")
    #expect(try space.state() == before)
  }

  @Test(.enabled(if: FileManager.default.fileExists(atPath: "/proc/self/status")))
  func ffmpegCanBeInterruptedToo() throws {
    let space = try Workspace("transition: none")
    // Unlike a shell, Python leaves its signal mask as it finds it.
    try space.folder.write(
      "bin/ffmpeg",
      """
      #!/usr/bin/env python3
      import signal, sys
      sys.stdin.buffer.read()
      open("blocked", "w").write(str(len(signal.pthread_sigmask(signal.SIG_BLOCK, []))))
      """)
    _ = try space.shell(
      #"chmod +x bin/ffmpeg; PATH="$PWD/bin:$PATH" "$ALERTSHOT" animate a.yaml -o a.mp4"#)
    #expect(try space.bytes("blocked") == Data("0".utf8))
  }

  @Test(arguments: [
    "render a.yaml -o a.png", "render a.yaml -o .", "render a.yaml -o link/a.png",
    "animate a.yaml -o a.png --onion-skin",
  ])
  func anOutputNeverReplacesAnInput(line: String) throws {
    let space = try Workspace("background: a.png")
    try space.tool("convert -size 8x8 xc:red a.png && ln -s . link")
    let before = try space.bytes("a.png")
    let run = try space.attempt(line)
    #expect(run.status == 2)
    #expect(run.errors.contains("one of the run's inputs"))
    #expect(try space.bytes("a.png") == before)
  }

  @Test(arguments: ["render", "animate"])
  func noNameLeavesTheOutputFolder(command: String) throws {
    let space = try Workspace(
      "transition: none\nalerts: [{name: ../x}, {name: /tmp/y}, {name: ..}]")
    try space.run("\(command) a.yaml -o deep/out")
    #expect(space.folder.names(in: "deep") == ["out"])
    #expect(space.folder.names(in: "deep/out").count == 3)
  }

  @Test(
    arguments: ["render", "animate"],
    ["titel: Hi", "title: {key: hi}", "style: [plain, falling]\ncard: {x: 9999}"])
  func oneBadSpecDoesNotStopTheOthers(command: String, bad: String) throws {
    let space = try Workspace("transition: none")
    try space.folder.write("b.yaml", bad)
    try space.folder.write("c.yaml", Workspace.alert + "transition: none")
    let run = try space.attempt("\(command) . -o out --crop card")
    #expect(run.status == 2)
    #expect(run.errors.hasPrefix("b.yaml:1:"))
    #expect(space.folder.names(in: "out").map { $0.prefix(1) } == ["a", "c"])
  }

  @Test func aShorterRunLeavesNoEarlierFrameAndSparesOtherFiles() throws {
    let space = try Workspace("style: plain")
    try space.run("animate a.yaml -o out")
    try space.tool("cd out && rm frame-0007.png && touch notes.txt frame-final.png frame-0500.png")
    try space.run("animate a.yaml -o out --fps 4")
    #expect(
      space.folder.names(in: "out") == [
        "frame-0000.png", "frame-0001.png", "frame-0500.png", "frame-final.png", "frames.json",
        "notes.txt",
      ])
  }

  @Test func aBadSpecDoesNotMoveTheFramesOfTheOnlyOther() throws {
    let space = try Workspace("transition: none")
    #expect(try space.attempt("animate a.yaml gone.yaml -o out").status == 2)
    #expect(space.folder.names(in: "out") == ["a"])
  }
}
