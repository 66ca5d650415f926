import AlertShotTestSupport
import AlertShotTesting
import Foundation
import Testing

/// What `alertshot test` lets pass, and what it says of the rest.
struct ComparingTests {
  @Test(arguments: ["github", "markdown"])
  func aFailureIsPlacedByAPathThatGitHubKnows(format: String) throws {
    let project = try Project()
    try project.folder.write("specs/notes.txt", "")
    let run = try project.run("test specs/../a.yaml --record never --format " + format, status: 1)
    #expect(run.output.contains(format == "github" ? "file=a.yaml," : "at ` a.yaml:"))
  }

  @Test func pixelsDoNotDependOnTheMachine() throws {
    let project = try Project("title: İi 骨 مرحبا 😀\nbuttons: [OK]\nappearance: [light, dark]")
    try project.test("--jobs 1", environment: ["LANG": "C"])
    let fonts = try project.folder.write(
      "home/.config/fontconfig/fonts.conf",
      """
      <fontconfig><match target="font">
      <edit name="antialias" mode="assign"><bool>false</bool></edit>
      </match></fontconfig>
      """)
    let machines: [[String: String?]] = [
      ["LANG": "tr_TR.UTF-8", "LC_ALL": "tr_TR.UTF-8"], ["LANG": "ja_JP.UTF-8", "LANGUAGE": "ja"],
      ["HOME": nil], ["HOME": project.folder["home"], "FONTCONFIG_FILE": fonts],
    ]
    for (index, machine) in machines.enumerated() {
      let run = try project.test("--record never --jobs \(2 + 3 * index)", environment: machine)
      #expect(run.output == "2 passed, 0 failed, 0 recorded\n")
    }
  }

  @Test func everyChannelOffByOne() throws {
    let project = try Project()
    try project.test()
    try project.tool("mogrify", "-evaluate", "add", "257", "-depth", "8", project.golden())
    let run = try project.test(status: 1)
    #expect(run.output.hasPrefix("a: 76800 pixels differ (100%), by up to 1 of 255"))
    try project.test("--tolerance 1")
  }

  @Test(arguments: [
    "title: Saves\nbuttons: [OK]",
    "title: Saved\nbuttons: [{title: OK, color: '#007AFD'}]",
    "title: Saved\nbuttons: [OK]\nstyle: {extends: ios18, separator: {color: '#3C3C4352'}}",
  ])
  func aSmallChangeFailsWithItsCountAndWorstDifference(changed: String) throws {
    let project = try Project("title: Saved\nbuttons: [OK]")
    try project.test()
    try project.write(changed)
    let run = try project.test(status: 1)
    let (pixels, worst) = try project.difference(project.golden(), "__Failures__/a.actual.png")
    #expect(run.output.contains("; \(pixels) pixels differ"))
    #expect(run.output.contains("by up to \(worst) of 255"))
    #expect(run.output.contains("run again with --record failed"))
    #expect(
      project.folder.names(in: "__Failures__") == ["a.actual.png", "a.diff.png", "a.expected.png"])
    try project.test("--max-pixels \(pixels - 1)", status: 1)
    // No tolerance hides other words.
    let keepsWords = changed.contains("Saved")
    try project.test("--max-pixels \(pixels)", status: keepsWords ? 0 : 1)
    #expect(project.folder.names(in: "__Failures__").isEmpty == keepsWords)
  }

  @Test func anOptimisedGoldenPassesAndIsKept() throws {
    let project = try Project()
    try project.test()
    let size = Files.stamp(project.golden())?.size
    try project.tool("optipng", "-quiet", "-o1", "-i1", "-force", project.golden())
    let stamp = Files.stamp(project.golden())
    #expect(stamp?.size != size)
    #expect(try project.test("--record all").output == "1 passed, 0 failed, 0 recorded\n")
    #expect(Files.stamp(project.golden()) == stamp)
  }

  @Test func aBadGoldenFailsAlone() throws {
    let project = try Project("title: Saved\nalerts: [{name: size}, {name: text}, {name: good}]")
    try project.test()
    try project.tool("mogrify", "-crop", "300x200+0+0", "+repage", project.golden("size"))
    try project.folder.write("__Snapshots__/text.png", "not a picture")
    let output = try project.test(status: 1).output
    #expect(output.contains("size: the sizes differ: expected 300x200 px, got 320x240 px"))
    #expect(output.contains("text.png cannot be compared: this is not a PNG"))
    #expect(output.hasSuffix("1 passed, 2 failed, 0 recorded\n"))
  }

  @Test func framesAreChosenByTheSpecAndByFlags() throws {
    let project = try Project("title: Saved\ntransition: zoom\nframes: {present: [0.1]}")
    try project.test("--phase dismiss --at 0.05,100ms")
    #expect(
      project.goldens == [
        "a.dismiss-100ms.png", "a.dismiss-50ms.png", "a.png", "a.present-100ms.png",
      ])
    try project.run("animate a.yaml --fps 10 -o frames")
    let frame = project.golden("a.present-100ms")
    #expect(try project.difference(frame, "frames/frame-0001.png").pixels == 0)
    #expect(try project.difference(frame, project.golden()).pixels > 0)
    #expect(try project.test("--at 0.1").output.contains("2 passed"))
    #expect(try project.test("--phase dismiss", status: 2).errors.contains("add '--at'"))
    #expect(try project.test("--at soon", status: 2).errors.contains("--at: 'soon'"))
  }

  @Test func aCardThatHasNotArrivedCanBeCropped() throws {
    let project = try Project("title: Saved\ntransition: fall")
    #expect(try project.test("--at 0 --crop card").output.hasSuffix("0 failed, 2 recorded\n"))
  }

  @Test func shardsAreEvenAndCoverTheSuite() throws {
    let project = try Project("title: Saved\ntextSize: [xs, s, m, l, xl, xxl, xxxl]")
    for (number, count) in [(1, 3), (2, 2), (3, 2)] {
      let run = try project.test("--shard \(number)/3")
      #expect(run.output.hasSuffix("0 passed, 0 failed, \(count) recorded\n"))
    }
    #expect(try project.test().output == "7 passed, 0 failed, 0 recorded\n")
    #expect(try project.test("--shard 9/9").output == "0 passed, 0 failed, 0 recorded\n")
    #expect(try project.test("--shard 0/3", status: 2).errors.contains("use 1/3 to 3/3"))
  }

  @Test func reportsAreReadByOtherParsers() throws {
    let name = "<script>&]]>"
    let project = try Project(
      "title: Saved\nalerts: [{name: '\(name)'}, {name: same}, {name: old}]")
    try project.test()
    try project.write(
      "title: Saved\nalerts: [{name: '\(name)', title: Gone}, {name: same}, {name: new}]")
    try project.test("--report out", status: 1)
    let junit = try project.tool(
      "python3", "-c",
      """
      from xml.etree import ElementTree
      suite = ElementTree.parse("out/junit.xml").find("testsuite")
      print(suite.get("tests"), suite.get("failures"), *[c.get("name") for c in suite.findall("*/failure/..")])
      """)
    #expect(junit == "3 1 \(name)\n")
    let report = try project.json(
      String(contentsOfFile: project.folder["out/report.json"], encoding: .utf8))
    #expect(["passed", "failed", "recorded"].map { report[$0] as? Int } == [1, 1, 1])
    #expect(report["orphans"] as? [String] == ["__Snapshots__/old.png"])
    let page = try String(contentsOfFile: project.folder["out/index.html"], encoding: .utf8)
    #expect(page.contains("&lt;script&gt;&amp;"))
    #expect(!page.contains(name))
  }

  @Test func aBadSpecIsReportedOnceAndTheOthersRun() throws {
    let project = try Project()
    try project.write("titel: Saved", to: "b.yaml")
    try project.write("title: Saved\nframes: {push: [0]}", to: "c.yaml")
    let run = try project.test("b.yaml c.yaml --report out", status: 2)
    #expect(run.errors.hasPrefix("b.yaml:2:1: error:"))
    #expect(run.output.hasSuffix("0 passed, 2 failed, 2 recorded\n"))
    let junit = try String(contentsOfFile: project.folder["out/junit.xml"], encoding: .utf8)
    #expect(junit.contains(#"tests="4" failures="2""#))
  }
}
