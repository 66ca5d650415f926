import AlertShotSupport
import AlertShotTestSupport
import Testing

/// The options that suit pictures to a page.
@Suite struct HelpPictureTests {
  @Test(arguments: [
    ("-o out --scale 2", ["out/a.png"]),
    ("-o out --scale 1,2x,1.5,2", ["out/a.png", "out/a@2x.png", "out/a@1.5x.png"]),
    ("-o b.png --scale 2,3", ["b@2x.png", "b@3x.png"]),
    ("-o out --scale 2,3 --appearance dark,", ["out/a@2x.png", "out/a@3x.png"]),
    ("-o out --naming docc --appearance dark", ["out/a~dark.png"]),
    (
      "-o out --naming docc --appearance all --format svg --scale 2",
      ["out/a.svg", "out/a~dark.svg"]
    ),
    (
      "-o out --naming docc --scale 2 --appearance all --orientation portrait,portrait --locale de,de",
      ["out/a.portrait.de@2x.png", "out/a.portrait.de~dark@2x.png"]
    ),
  ])
  func filesAreNamedByTheirScaleOnlyWhenAsked(flags: String, paths: [String]) throws {
    #expect(try Workspace().run("render a.yaml " + flags).output.lines == paths)
  }

  @Test func eachScaleIsThePictureOfThatScaleAlone() throws {
    let space = try Workspace()
    try space.run("render a.yaml -o out --scale 2,3 --crop card")
    try space.run("render a.yaml -o 3.png --scale 3 --crop card")
    #expect(try space.image("out/a@2x.png").width == 540)
    #expect(try space.bytes("out/a@3x.png") == space.bytes("3.png"))
  }

  @Test func aFileThatTheUserDidNotNameIsKept() throws {
    let space = try Workspace()
    try space.folder.write("b@3x.png", "mine")
    #expect(try space.attempt("render a.yaml -o b.png --scale 2,3").status == 2)
    #expect(try space.bytes("b@3x.png").count == 4)
  }

  @Test(arguments: [
    ("", "-o out --naming docc --scale 1.5", "DocC knows only the scales 1, 2 and 3, not 1.5"),
    ("", "-o out --scale 2,", "--scale: '' is not a number"),
    ("", "-o a.png --scale 2,3 --contact-sheet", "a contact sheet is one picture"),
    ("", "-o out --cutout --frame", "a cutout has no screen to frame"),
    ("output: {cutout: true, frame: true}", "-o out", "a.yaml:4:9: error: a cutout has no screen"),
    ("alerts: [{name: b}, {name: b@2x}]", "-o out --scale 1,2", "would share the file name 'b@2x'"),
    (
      "callouts: [Delte]", "-o out", "a.yaml:4:12: error: the alert has no element 'Delte'; did you"
    ),
    ("callouts: [{text: Hi}]", "-o out", "a.yaml:4:12: error: a callout needs an element"),
    ("callouts: [{at: {key: a}}]", "-o out", "a.yaml:4:17: error: this needs one name"),
  ])
  func whatCannotBeDoneIsRefused(extra: String, flags: String, message: String) throws {
    let space = try Workspace(extra)
    let run = try space.attempt("render a.yaml " + flags)
    #expect(run.status == 2)
    #expect(run.errors.contains(message), "\(run.errors)")
    #expect(space.folder.names() == ["a.yaml"])
  }

  @Test(arguments: [
    ("", "--cutout", 270, 0), ("output: {cutout: true, padding: 5}", "", 280, 0),
    ("output: {cutout: true, crop: screen}", "", 320, 0), ("", "--cutout --crop screen", 320, 0),
    ("output: {frame: true}", "--cutout", 270, 0),
    ("output: {cutout: true}\nalerts: [{name: b, output: {cutout: false}}]", "", 270, 255),
  ])
  func aCutoutIsCroppedUnlessToldOtherwise(extra: String, flags: String, width: Int, alpha: UInt8)
    throws
  {
    let space = try Workspace(extra)
    try space.run("render a.yaml -o a.png " + flags)
    #expect(try space.image("a.png").width == width)
    #expect(try space.image("a.png")[0, 0].w == alpha)
  }

  @Test(arguments: ["gif", "mp4"]) func aMatteShowsWhereAMovieIsClear(suffix: String) throws {
    let space = try Workspace("appearance: dark")
    let line = "animate a.yaml --cutout --crop screen --fps 5 -o a.\(suffix) --matte "
    try space.run(line + "#204060")
    #expect(
      try space.frames(of: "a.\(suffix)").last?[2, 2].isNear([32, 64, 96], within: 3) == true)
    try space.run(line + "systemBackground")
    #expect(try space.frames(of: "a.\(suffix)").last?[2, 2].isNear(gray: 0, within: 3) == true)
    let idle = try space.run("animate a.yaml --fps 1 -o a.apng --matte red").errors
    #expect(idle == "alertshot: warning: --matte has no effect without a GIF or an MP4\n")
  }

  @Test(arguments: [
    "--crop screen", "--scale 2", "--crop card --padding 7.3 --scale 1.5", "--frame", "--cutout",
  ])
  func inspectMapsPointsToThePixelsOfTheFile(flags: String) throws {
    let space = try Workspace("callouts: [{at: Delete, text: Here, color: green}]")
    try space.run("render a.yaml -o a.png " + flags)
    let file = try space.image("a.png")
    let alert = try space.json("inspect a.yaml " + flags).alerts[0]
    let image = alert.image
    #expect(image.width.double == Double(file.width))
    #expect(image.height.double == Double(file.height))
    let callout = try #require(alert.elements.list.last)
    #expect(callout.role.string == "callout")
    #expect(alert.elements[Int(callout.target.double)].text.string == "Delete")
    let label = callout.frame.rect.offset(
      by: Point(x: -image.origin.x.double, y: -image.origin.y.double)
    )
    .scaled(by: image.scale.double)
    let green = file.bounds(of: [0, 255, 0])
    #expect(green.x.isNear(label.x, within: 1))
    #expect(green.y.isNear(label.y, within: 1))
  }

  @Test func inspectGivesAltTextAndNoImageUnasked() throws {
    let alert = try Workspace().json("inspect a.yaml").alerts[0]
    #expect(
      alert.alt.string == "An alert titled “Delete?”, with the buttons “Cancel” and “Delete”.")
    #expect(!alert.image.exists)
  }

  @Test(arguments: [
    ("pdf", "pdftoppm -r 72 -png -singlefile a.pdf b"), ("svg", "rsvg-convert a.svg -o b.png"),
  ])
  func calloutsAreInVectorFilesToo(suffix: String, converter: String) throws {
    let space = try Workspace(
      "callouts: [Delete, {at: Delete, text: Here}, {at: cancel, number: 1}]\noutput: {crop: card}")
    for file in ["a.png", "a.\(suffix)"] { try space.run("render a.yaml -o \(file)") }
    try space.tool(converter)
    let pink: [Double] = [224, 21, 122]
    let wanted = try space.image("a.png").bounds(of: pink, within: 20)
    let found = try space.image("b.png").bounds(of: pink, within: 20)
    #expect(wanted.width > 200)
    #expect(found.isNear(wanted.x, wanted.y, wanted.width, wanted.height, within: 2))
  }
}
