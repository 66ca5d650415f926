import AlertShotSupport
import AlertShotTestSupport
import Testing

@Suite struct RenderTests {
  private static let worldText = "message: 确定要删除吗？ Comes😝 حذف हटाएँ\n"

  @Test func theSmallestSpecFillsTheDefaultScreen() throws {
    let space = try Workspace()
    let run = try space.run("render - -o saved.png", input: "title: Saved")
    #expect(run.output == "saved.png\n")
    #expect(run.errors.isEmpty)
    #expect(try space.tool("pngcheck saved.png").output.contains("1179x2556"))
  }

  @Test(arguments: [
    "", "--background transparent", "--compression small --background app", "--frame",
  ])
  func anotherDecoderReadsTheSamePixels(flags: String) throws {
    let space = try Workspace()
    try space.run("render a.yaml -o a.png " + flags)
    let ours = try space.image("a.png")
    #expect(try space.frames(of: "a.png", width: ours.width, height: ours.height)[0].matches(ours))
  }

  @Test func pixelsOweNothingToTheMachine() throws {
    let space = try Workspace(Self.worldText + "background: app")
    try space.folder.write("fonts.conf", "<fontconfig></fontconfig>")
    try space.run("animate a.yaml -o usual --fps 10 --jobs 1")
    let environment = [
      "LANG": "ja_JP.UTF-8", "LC_ALL": "tr_TR.UTF-8", "LANGUAGE": "zh_TW", "HOME": "/nonexistent",
      "FONTCONFIG_FILE": space.folder["fonts.conf"], "HB_SHAPER_LIST": "fallback",
    ]
    try space.run("animate a.yaml -o other --fps 10 --jobs 5", environment: environment)
    #expect(try space.tool("diff -r usual other").output.isEmpty)
    #expect(try space.sequence("other").count == 6)
  }

  @Test func theBinaryWorksAlone() throws {
    let space = try Workspace(Self.worldText)
    try space.run("render a.yaml -o usual.png")
    let run = try space.tool(
      #"mkdir bin && cp "$ALERTSHOT" bin && env -i bin/alertshot render a.yaml -o alone.png"#)
    #expect(run.errors.isEmpty)
    #expect(try space.bytes("alone.png") == space.bytes("usual.png"))
  }

  @Test(arguments: [
    ("", "a.de.png a.ja.png"), ("--locale ja", "a.ja.png"),
    ("--locale pt_BR --appearance dark", "a.pt-BR.png"),
    (
      "--locale de --text-size ax1,l --style plain,ios26",
      "a.ios26.ax1.de.png a.ios26.l.de.png a.plain.ax1.de.png a.plain.l.de.png"
    ),
    ("--locale de --appearance all --format svg", "a.dark.de.svg a.light.de.svg"),
  ])
  func filesAreNamedForTheKeysThatAreLists(flags: String, names: String) throws {
    let space = try Workspace("locale: [de, ja]")
    try space.run("render a.yaml -o out " + flags)
    #expect(space.folder.names(in: "out").joined(separator: " ") == names)
  }

  @Test func alertsInheritTheTopLevelAndAFolderGivesItsSpecs() throws {
    let space = try Workspace(
      "alerts: [{name: one}, {name: two, title: Other, orientation: [portrait]}]")
    try space.folder.write("brand.yaml", "extends: plain")
    try space.folder.write("b.json", #"{"title": "JSON", "style": "brand.yaml"}"#)
    let alerts = try space.json("inspect .").alerts.list
    #expect(alerts.map(\.variant.string) == ["one", "two.portrait", "b"])
    #expect(alerts.map { $0.elements[0].text.string } == ["Delete?", "Other", "JSON"])
  }

  @Test func cropPaddingAndScale() throws {
    let space = try Workspace("style: plain\ncard: {width: 200, height: 100}")
    try space.run("render a.yaml -o a.png --crop card --padding 10 --scale 2")
    let image = try space.image("a.png")
    #expect((image.width, image.height) == (440, 240))
    #expect(image.bounds(of: [255, 255, 255]).isNear(20, 20, 400, 200))
  }

  @Test func aScreenshotPicksItsDevice() throws {
    let space = try Workspace()
    try space.tool("convert -size 1334x750 xc:red shot.png")
    let alert = try space.json("inspect -", input: "background: shot.png").alerts[0]
    #expect(
      [alert.screen.width, alert.screen.height, alert.screen.scale].map(\.double) == [667, 375, 2])
    #expect(
      try space.json("inspect a.yaml --background shot.png").alerts[0].screen.width.double == 320)
  }

  @Test(arguments: ["shot.png", "shot.jpg", "PNG48:shot.png", "-interlace PNG PNG8:shot.png"])
  func aScreenshotOfAnotherShapeFillsTheScreenUndistorted(output: String) throws {
    let space = try Workspace("overlay: none\ncard: {y: 170}")
    try space.tool(
      "convert -size 1000x480 xc:blue -fill lime -draw 'rectangle 460,40 539,119' " + output)
    try space.run("render a.yaml -o a.png --background " + output.suffix(8))
    let image = try space.image("a.png")
    #expect(image.bounds(of: [0, 255, 0], within: 100).isNear(140, 20, 40, 40, within: 1))
    #expect(image[0, 0].isNear([0, 0, 255], within: 3))
    #expect(image[319, 239].isNear([0, 0, 255], within: 3))
  }

  @Test(arguments: [
    "ios18 --background app", "ios26 --appearance dark", "falling --background teal.png",
  ])
  func vectorFilesLookLikeThePNG(flags: String) throws {
    let space = try Workspace("message: Really? 😝\nbanner: teal.png")
    try space.tool("convert -size 200x40 gradient:teal-yellow teal.png")
    for suffix in ["png", "pdf", "svg"] {
      try space.run("render a.yaml --scale 3 -o a.\(suffix) --style " + flags)
    }
    try space.tool(
      "pdftoppm -r 216 -png -singlefile a.pdf pdf && rsvg-convert -z 3 a.svg -o svg.png")
    for name in ["pdf.png", "svg.png"] {
      #expect(try space.image(name).distance(to: space.image("a.png")).mean < 1.5, "\(name)")
    }
  }

  @Test func usersTextStaysTextInSVG() throws {
    let space = try Workspace()
    let text = #"Terms & Conditions <3 </title><script>"]]>"#
    try space.run("render - -o a.svg", input: "title: '\(text)'")
    let script =
      "import xml.etree.ElementTree as x; print(*(e.text for e in x.parse('a.svg').iter() if e.tag.endswith(('title', 'script'))))"
    #expect(try space.tool("python3 -c \"\(script)\"").output == text + "\n")
  }

  @Test func aDeviceFrameSurroundsTheScreenOnNothing() throws {
    let space = try Workspace("overlay: none\nbackground: green")
    try space.run("render a.yaml -o a.png --frame --device iphone-16 --scale 1")
    let image = try space.image("a.png")
    let screen = image.bounds(of: [0, 255, 0], within: 120)
    #expect(screen.isNear(screen.x, screen.y, 393, 852, within: 1))
    #expect(image[0, 0].w == 0)
    let corner = image[Int(screen.x) + 10, Int(screen.y) + 10]
    let island = image[Int(screen.center.x), Int(screen.y) + 30]
    #expect(corner.y < 100)
    #expect(island.isNear(gray: 0, within: 30))
    #expect(island.w == 255)
  }

  @Test func aContactSheetHoldsEveryVariantOverItsCaption() throws {
    let space = try Workspace(
      "overlay: none\nalerts: [{name: r, background: red}, {name: g, background: green}, {name: b, background: blue}]"
    )
    try space.run("render a.yaml -o sheet.png --contact-sheet --columns 2 --scale 1")
    let sheet = try space.image("sheet.png")
    let cells = [[255.0, 0, 0], [0, 255, 0], [0, 0, 255]].map { sheet.bounds(of: $0) }
    #expect(cells.allSatisfy { $0.size == Size(width: 320, height: 240) })
    #expect(cells[1].x > cells[0].maxX)
    #expect(cells[1].y == cells[0].y)
    #expect(cells[2].y > cells[0].maxY)
    #expect(sheet.bounds(of: [60, 60, 67], within: 30).maxY > cells[2].maxY)
  }
}
