import AlertShotSupport
import AlertShotTestSupport
import Foundation
import Testing

@Suite struct AnimateTests {
  @Test func aPlainAlertTakesSixteenFramesAndEndsOnTheStill() throws {
    let space = try Workspace("style: plain")
    try space.run("animate a.yaml -o out")
    try space.run("render a.yaml -o still.png")
    let frames = try JSONValue(path: space.folder["out/frames.json"]).frames.list
    #expect(frames.count == 16)
    #expect(space.folder.names(in: "out") == frames.map(\.file.string) + ["frames.json"])
    #expect(frames[3].file.string == "frame-0003.png")
    #expect(frames[3].time.double == 0.05)
    #expect(try space.image("out/frame-0015.png").matches(space.image("still.png")))
    try space.tool("pngcheck -q out/*.png")
  }

  @Test func inspectGivesThePose() throws {
    let alert = try Workspace("style: plain").json("inspect a.yaml --phase present --at 125ms")
      .alerts[0]
    let corners = alert.pose.card.corners.list.map(\.point)
    #expect((corners[1].x - corners[0].x).isNear(270 * 1.3))
    #expect(corners[2].x == corners[1].x)
    #expect(alert.pose.card.opacity.double == 0.5)
    #expect(alert.pose.overlay.opacity.double == 0.5)
    #expect(alert.pose.duration.double == 0.25)
    #expect(alert.pose.presenter.corners[2].point.isNear(320, 240))
    #expect(
      alert.elements.list.map(\.role.string) == [
        "title", "separator", "button", "separator", "button",
      ])
  }

  @Test func roundingErrorAddsNoFrame() throws {
    let space = try Workspace("transition: {preset: zoom, duration: 0.07}")
    try space.run("animate a.yaml -o out --fps 100")
    try space.run("animate a.yaml -o a.mp4 --fps 100")
    #expect(try space.sequence("out").count == 8)
    #expect(try space.frames(of: "a.mp4").count == 8)
  }

  @Test func variantsGetAFolderOrAFileEach() throws {
    let space = try Workspace("transition: none\nappearance: all")
    try space.run("animate a.yaml -o out")
    try space.run("animate a.yaml -o out --format gif")
    #expect(space.folder.names(in: "out") == ["a.dark", "a.dark.gif", "a.light", "a.light.gif"])
    #expect(space.folder.names(in: "out/a.dark") == ["frame-0000.png", "frames.json"])
  }

  @Test(arguments: [
    ("transition: system", ""), ("transition: trolley", "--phase dismiss"),
    ("overlay: {blur: dark}", ""),
    ("transition: menu", "--phase push"), ("style: falling", "--crop card"),
    ("style: ios26", "--frame"),
    ("transition: easy\ndrag: {marker: true}", "--phase drag"),
  ])
  func anAPNGIsWithinTwoLevelsOfTheSequence(extra: String, flags: String) throws {
    let space = try Workspace("background: app\n" + extra)
    for output in ["out", "a.apng"] {
      try space.run("animate a.yaml --fps 12 -o \(output) " + flags)
    }
    // A frame that repeats the one before may be stored as a longer delay.
    let sequence = try space.sequence("out")
    let frames = try space.frames(
      of: "a.apng", width: sequence[0].width, height: sequence[0].height)
    var index = 0
    for wanted in sequence {
      if index + 1 < frames.count,
        frames[index + 1].distance(to: wanted).mean < frames[index].distance(to: wanted).mean
      {
        index += 1
      }
      #expect(frames[index].distance(to: wanted).largest <= 2)
    }
    #expect(index > 2)
  }

  @Test func aDismissalOnNothingEndsEmptyOrOnAMatte() throws {
    let space = try Workspace("background: transparent")
    for suffix in ["apng", "gif", "webp"] {
      try space.run("animate a.yaml --phase dismiss --fps 10 -o a.\(suffix)")
    }
    let frames = try space.frames(of: "a.apng")
    #expect(frames[0][2, 2].w == 51)
    #expect(frames.last?.bounds(alpha: 1).isEmpty == true)
    #expect(try space.frames(of: "a.gif").last?[160, 120] == [255, 255, 255, 255])
    #expect(try space.tool("webpinfo a.webp").output.contains("Alpha: 1"))
  }

  @Test(arguments: [("--plays 1", 1), ("--plays 2", 2), ("--plays forever", 0), ("", 0)])
  func playsAreCountedAsEachFormatCountsThem(flag: String, plays: UInt8) throws {
    let space = try Workspace()
    for suffix in ["apng", "gif", "webp"] {
      try space.run("animate a.yaml --fps 5 --scale 0.25 -o a.\(suffix) " + flag)
    }
    func byte(_ offset: Int, after marker: String, in path: String) throws -> UInt8? {
      let data = try space.bytes(path)
      return data.range(of: Data(marker.utf8)).map { data[$0.upperBound + offset] }
    }
    #expect(try byte(7, after: "acTL", in: "a.apng") == plays)
    #expect(try byte(8, after: "ANIM", in: "a.webp") == plays)
    #expect(try byte(2, after: "NETSCAPE2.0", in: "a.gif") == [0, nil, 1][Int(plays)])
  }

  @Test(arguments: [(0.4, 60), (1, 30)])
  func aGIFKeepsItsTimeWithDelaysThatBrowsersHonour(seconds: Double, fps: Int) throws {
    let space = try Workspace("transition: {preset: pop, duration: \(seconds)}")
    try space.run("animate a.yaml -o a.gif --scale 0.5 --fps \(fps)")
    let delays = try space.tool("identify -format '%T ' a.gif").output.split(separator: " ")
      .compactMap { Double($0) }
    #expect(delays.allSatisfy { $0 >= 2 })
    #expect(delays.reduce(0, +).isNear(100 * (seconds + 1 / Double(fps)), within: 2))
  }

  @Test func aStillGradientDoesNotFlickerInAGIF() throws {
    let space = try Workspace(
      "style: falling\noverlay: none\nbackground: sky.png\ncard: {width: 160}")
    try space.tool("convert -size 320x240 radial-gradient:orange-navy sky.png")
    try space.run("animate a.yaml -o a.gif --fps 20")
    let margins = try space.frames(of: "a.gif").map { frame in
      (0..<2400).map { frame[$0 % 10, $0 / 10] }
    }
    #expect(margins.count > 4)
    #expect(Set(margins).count == 1)
  }

  @Test func anMP4HasEvenSidesAndAHold() throws {
    let space = try Workspace("style: plain")
    try space.run("animate a.yaml -o a.mp4 --phase cycle --hold 0.5 --fps 10 --scale 0.33")
    let probe = try space.tool(
      "ffprobe -v error -show_entries stream=width,height,pix_fmt,nb_frames -of csv=p=0 a.mp4")
    #expect(probe.output == "106,80,yuv420p,11\n")
    let missing = try space.shell(#"PATH=/nonexistent "$ALERTSHOT" animate a.yaml -o b.mp4"#)
    #expect(missing.status == 2)
    #expect(missing.errors.contains("needs ffmpeg"))
  }

  @Test func aCropIsWideEnoughForTheWholeMotion() throws {
    let space = try Workspace("style: plain\ncard: {width: 100, height: 100}")
    try space.run("animate a.yaml -o out --phase tilt --fps 2 --crop card")
    #expect(try space.sequence("out").allSatisfy { ($0.width, $0.height) == (120, 120) })
  }

  @Test func aFilmstripAndAnOnionSkinShowSeveralMoments() throws {
    let space = try Workspace(
      "style: plain\noverlay: none\ncard: {width: 100, height: 100, fill: green}\ntransition: {from: {translate: [-100, 0]}, duration: 0.2, curve: linear}"
    )
    try space.run("animate a.yaml -o onion.png --onion-skin --steps 2")
    let onion = try space.image("onion.png")
    #expect(onion[30, 80].isNear([127, 255, 127], within: 2))
    #expect(onion[130, 80].isNear([0, 255, 0]))
    try space.run("animate a.yaml -o strip.png --filmstrip --steps 3")
    let strip = try space.image("strip.png")
    let lefts = (1..<strip.width).filter { strip[$0, 100].x == 0 && strip[$0 - 1, 100].x != 0 }
    #expect(lefts.count == 3)
    #expect(lefts[1] - lefts[0] == lefts[2] - lefts[1])
    #expect(lefts[1] - lefts[0] > 370)
  }
}
