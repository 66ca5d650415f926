import AlertShotSupport
import AlertShotTestSupport
import Foundation
import Testing

@Suite struct FlowTests {
  /// The steps start on line 9.
  private func space(_ steps: String..., top: String = "") throws -> Workspace {
    let space = try Workspace()
    try space.writeTable("en", "go = Continue;\nword = Hi;")
    try space.writeTable("de", "go = Weiter;\nword = Hallo;")
    try space.folder.write(
      "a.yaml",
      """
      device: {width: 320, height: 240, scale: 1}
      strings: s
      transition: pop
      \(top)
      alerts:
        - {name: ask, title: Name, fields: [Name], buttons: [Back, {key: go}]}
        - {name: a, title: Done, buttons: [OK], background: blue}
      flow:
      \(steps.map { "  - " + $0 }.joined(separator: "\n"))
      """)
    return space
  }

  private func whole(top: String = "") throws -> Workspace {
    try space("show: ask", "type: {key: word}", "tap: Continue", "show: a", "tap: OK", top: top)
  }

  @Test(arguments: [("apng", 0.5), ("gif", 2), ("webp", 3), ("mp4", 4)])
  func everyKindOfMovieShowsTheSequenceInItsTime(suffix: String, slack: Double) throws {
    let space = try whole()
    for output in ["out", "a.\(suffix)"] {
      try space.run("animate a.yaml --flow --fps 10 -o \(output)")
    }
    let sequence = try space.sequence("out")
    let manifest = try JSONValue(path: space.folder["out/frames.json"])
    #expect(manifest.phase.string == "flow")
    #expect(manifest.duration.double.isNear(4.8))
    // ffmpeg cannot read an animated WebP.
    let source = suffix == "webp" ? "b.gif" : "a.\(suffix)"
    if suffix == "webp" { try space.tool("convert a.webp -coalesce +dither b.gif") }
    try space.tool("ffmpeg -i \(source) -vf fps=10 -c:v png steady.mov")
    let frames = try space.frames(of: "steady.mov")
    #expect(abs(frames.count - sequence.count) <= 1)
    for (index, (frame, wanted)) in zip(frames, sequence).enumerated() {
      #expect(frame.distance(to: wanted).mean <= slack, "\(index)")
    }
  }

  @Test func aGIFHasTheColoursOfAShortSceneInALongFlow() throws {
    let space = try space(
      "show: ask", "wait: 101", "background: green", "wait: 0.5", "background: red", "wait: 100")
    try space.run("animate a.yaml --flow --fps 4 -o a.gif")
    #expect(try space.frames(of: "a.gif").contains { $0[1, 1] == [0, 204, 0, 255] })
  }

  @Test func oneSetOfNamesServesEveryLocale() throws {
    let space = try whole(top: "name: help")
    let run = try space.run("animate a.yaml --flow --fps 10 --locale all -o out")
    #expect(run.output.lines == ["out/help.de", "out/help.en"])
    #expect(run.errors == "")
    // "Hallo" has three more letters than "Hi".
    #expect(
      space.folder.names(in: "out/help.de").count == space.folder.names(in: "out/help.en").count + 3
    )
    #expect(try space.sequence("out/help.de").last?[1, 1] == [0, 0, 255, 255])
  }

  @Test(arguments: [
    ("show: aks", "10:11: error: the spec has no alert named 'aks'; did you mean 'ask'?"),
    (
      "tap: Contnue",
      "10:10: error: the alert has no button or field 'Contnue'; did you mean 'Continue'?"
    ),
    (
      "tap: OK",
      "10:10: error: the alert has no button or field 'OK'; use one of: Name, Back, Continue"
    ),
    (
      "{wait: 1, tap: go}",
      "10:5: error: a step does one thing; start each key with a '-' of its own"
    ),
    ("wiat: 1", "10:5: error: unknown key 'wiat' in a step; did you mean 'wait'?"),
  ])
  func aBadStepIsAnErrorAtItsLine(step: String, message: String) throws {
    let space = try space("show: ask", step)
    for line in ["animate a.yaml --flow -o out.gif", "lint a.yaml"] {
      let run = try space.attempt(line)
      #expect(run.status == 2)
      #expect(run.errors.lines.contains("a.yaml:" + message), "\(run.errors)")
    }
    #expect(!Files.exists(space.folder["out.gif"]))
  }

  @Test func aSpecWithNoFlowIsPassedOverOnlyInAFolder() throws {
    let space = try whole()
    try space.folder.write("b.yaml", Workspace.alert)
    try space.folder.write("c/c.yaml", Workspace.alert)
    #expect(try space.run("animate . --flow --fps 2 --format gif -o out").output == "out/a.gif\n")
    #expect(
      try space.attempt("animate b.yaml --flow -o out").errors.contains("this spec has no flow"))
    #expect(
      try space.attempt("animate c --flow -o out").errors.contains("none of these specs has a flow")
    )
  }

  @Test func eachAlertTakesTheVariantsStyle() throws {
    let space = try space("show: ask", "show: a", top: "style: [ios18, dialog]")
    try space.run("animate a.yaml --flow --fps 1 -o out")
    try space.run("render a.yaml --only a -o stills")
    for style in ["ios18", "dialog"] {
      #expect(
        try space.sequence("out/a.\(style)").last?.matches(space.image("stills/a.\(style).png"))
          == true)
    }
  }

  @Test func aGalleryHasEachHeldPictureOnce() throws {
    let space = try whole()
    try space.run("preview a.yaml --fps 10 -o out")
    try space.run("animate a.yaml --flow --fps 10 -o frames")
    let stored = space.folder.names(in: "out/alertshot-images").filter {
      $0.hasPrefix("a.flow,frame")
    }
    let frames = try space.folder.names(in: "frames").dropLast().map {
      try space.bytes("frames/" + $0)
    }
    #expect(frames.count == 49)
    #expect((1..<25).contains(stored.count))
  }

  @Test func aFilmstripAndAnOnionSkinTakeAFlow() throws {
    let space = try whole()
    try space.run("animate a.yaml --flow --onion-skin --steps 2 -o onion.png")
    // The first frame is white and the last blue, under an overlay of 20% black.
    #expect(try space.image("onion.png")[1, 1].isNear([102, 102, 204], within: 2))
    try space.run("animate a.yaml --flow --filmstrip --steps 2 -o strip.png")
    #expect(try space.image("strip.png").bounds(of: [0, 0, 255]).width == 320)
  }
}
