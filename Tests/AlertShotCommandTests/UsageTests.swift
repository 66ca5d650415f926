import AlertShotTestSupport
import Testing

@Suite struct UsageTests {
  @Test func helpNamesEveryCommand() throws {
    let help = try Workspace().run("--help").output
    for command in ["render", "animate", "inspect", "lint", "test", "diff", "preview", "show"] {
      #expect(help.contains("  \(command) "))
    }
  }

  @Test func whatIsListedCanBeShownAndSavedAsAFile() throws {
    let space = try Workspace()
    #expect(
      try space.run("list styles").output
        == "ios18\nios26\nplain\nadaptive\nfalling\ndialog\nbadge\ntoast\nhud\n")
    try space.folder.write("mine.yaml", space.run("show falling").output)
    try space.run("render a.yaml --style falling,mine.yaml --contact-sheet -o both.png")
    try space.run("render a.yaml --style falling -o named.png")
    try space.run("render a.yaml --style mine.yaml -o saved.png")
    #expect(try space.bytes("named.png") == space.bytes("saved.png"))
  }

  @Test(arguments: [
    ("render a.yaml", "alertshot: error: there is nowhere to write; add '-o PATH'"),
    (
      "render b.yaml -o out",
      "b.yaml: error: cannot read this spec: there is no such file; check the path"
    ),
    (
      "render a.yaml -o a.jpg",
      "a.jpg: error: this command does not write '.jpg'; use .png, .pdf, .svg or a folder"
    ),
    (
      "render a.yaml -o out --appearance drak",
      "--appearance: error: unknown appearance 'drak'; did you mean 'dark'?"
    ),
    (
      "render a.yaml -o out --padding 4",
      "alertshot: error: --padding is kept round a cropped card; add '--crop card'"
    ),
    (
      "render a.yaml -o a.png --appearance all",
      "a.png: error: this names one file, but there are 2 variants; name a folder, with '--format png', or narrow them with flags"
    ),
    (
      "animate a.yaml -o out --phase push",
      "a.yaml:1:1: error: this transition has no push phase; use 'transition: menu', or give yours a 'push'"
    ),
    (
      "show trolly",
      "alertshot: error: nothing built in is called 'trolly'; did you mean 'trolley'?"
    ),
  ])
  func aBadCallSaysWhyAndWritesNothing(line: String, message: String) throws {
    let space = try Workspace()
    let run = try space.attempt(line)
    #expect(run.status == 2)
    #expect(run.output.isEmpty)
    #expect(space.folder.names() == ["a.yaml"])
    #expect(run.errors == message + "\n")
  }

  @Test(
    arguments: [
      ("mesage: Hi", "a.yaml:4:1: error: unknown key 'mesage' in a spec; did you mean 'message'?"),
      ("message: [Hi", "a.yaml:4:"),
      ("title: Again", "a.yaml:4:1: error: the key 'title' is given twice"),
      (
        "banner: gone.png",
        "a.yaml:4:9: error: gone.png: cannot read this image: there is no such file"
      ),
      ("banner: cut.png", "cut.png"), ("background: cut.png", "cut.png"),
      ("banner: lfs.png", "Git LFS"), ("banner: photo.png", "HEIC"),
    ], ["render", "animate"])
  func aBadSpecSaysWhereAndWritesNothing(fault: (line: String, message: String), command: String)
    throws
  {
    let space = try Workspace(fault.line)
    try space.run("render - -o whole.png --scale 0.5", input: "title: Hi")
    try space.folder.write("cut.png", bytes: space.bytes("whole.png").dropLast(200))
    try space.folder.write(
      "lfs.png", "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n")
    try space.folder.write("photo.png", "\0\0\0\u{18}ftypheic\0\0\0\0mif1heic")
    let before = space.folder.names()
    let run = try space.attempt("\(command) a.yaml -o out")
    #expect(run.status == 2, "\(run.errors)")
    #expect(run.errors.contains(fault.message), "\(run.errors)")
    #expect(space.folder.names() == before, "\(run.errors)")
  }

  @Test(arguments: [
    ("render --columns 4", "--contact-sheet"), ("animate --plays 1", "an animated file"),
    ("animate --hold 2", "'--phase cycle'"), ("animate --steps 2", "--filmstrip or --onion-skin"),
  ])
  func anIdleFlagIsPointedOut(line: String, need: String) throws {
    let run = try Workspace("transition: none").run(line + " a.yaml -o out")
    let flag = line.split(separator: " ")[1]
    #expect(run.errors == "alertshot: warning: \(flag) has no effect without \(need)\n")
  }

  @Test func wildFlagsAreRefusedOrObeyed() throws {
    let space = try Workspace()
    let flags =
      "scale padding fps hold plays steps columns jobs phase locale background device style".split(
        separator: " ")
    let values = "0 -1 nan inf 1e308 99999999999999999999 0.011 , all = - ../x ٣ 2 %".split(
      separator: " ")
    var random = SeededRandom(seed: 2)
    for _ in 0..<60 {
      let start = random.pick([
        "render -o o --crop card", "render -o o.png --contact-sheet",
        "animate -o o.gif --phase cycle",
        "animate -o o.png --filmstrip --frame",
      ])
      let line = "\(start) - --\(random.pick(flags))=\(random.pick(values))"
      let run = try space.attempt(
        line, input: "device: {width: 40, height: 60, scale: 1}\ntransition: none")
      #expect([0, 2].contains(run.status), "\(line)")
      #expect(run.status == 0 || run.errors.contains("error: "), "\(line)")
    }
  }
}
