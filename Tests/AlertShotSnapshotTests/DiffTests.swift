import AlertShotTestSupport
import Foundation
import Testing

/// `b.png` is `a.png`, a grey field, with a patch of 4x3 pixels that is lighter by 10.
struct DiffTests {
  private let project: Project

  init() throws {
    project = try Project()
    try project.tool("convert", "-size", "40x30", "xc:#646464", "PNG24:a.png")
    try project.tool(
      "convert", "a.png", "-fill", "#6E6E6E", "-draw", "rectangle 5,6 8,8", "PNG24:b.png")
  }

  @Test(
    arguments: [
      ("", 1), ("--tolerance 9", 1), ("--tolerance 10", 0), ("--max-pixels 11", 1),
      ("--max-pixels 12", 0), ("--ignore 5,6,4,2", 1), ("--ignore 5,6,4,2 --ignore 5,8,4,1", 0),
      ("--perceptual 0.01", 1), ("--perceptual 0.1", 0), ("--tolerance 256", 2),
      ("--perceptual 2", 2), ("--ignore 1,2,3", 2), ("--format xml", 2), ("-o d.jpg", 2),
      ("-o a.png", 2), ("a.png", 2),
    ] as [(String, Int32)])
  func flagsDecideTheStatus(flags: String, status: Int32) throws {
    let run = try project.run("diff a.png b.png " + flags, status: status)
    #expect(run.errors.isEmpty == (status != 2))
    #expect(run.output.isEmpty == (status == 2))
  }

  @Test func saysHowManyByHowMuchAndWhere() throws {
    #expect(try project.run("diff a.png a.png").output == "the images are identical\n")
    #expect(
      try project.run("diff a.png b.png", status: 1).output
        == "12 pixels differ (1%), by up to 10 of 255, within 4x3 px at (5, 6)\n")
    let json = try project.json(project.run("diff a.png b.png --format json", status: 1).output)
    #expect(json["differentPixels"] as? Int == 12)
    #expect(json["maxDelta"] as? Int == 10)
  }

  @Test func theDifferenceImageMarksJustTheChange() throws {
    try project.run("diff a.png b.png -o d.png", status: 1)
    let red = try project.tool(
      "convert", "d.png", "-fill", "white", "+opaque", "red", "-format", "%@", "info:")
    #expect(red == "4x3+5+6")
  }

  @Test func otherSizesDifferAndOtherFilesAreErrors() throws {
    try project.tool("convert", "a.png", "-resize", "50%", "c.png")
    #expect(try project.run("diff a.png c.png", status: 1).output.contains("got 20x15 px"))
    #expect(try project.run("diff a.png a.yaml", status: 2).errors.hasPrefix("a.yaml: error:"))
    #expect(try project.run("diff no.png a.png", status: 2).errors.hasPrefix("no.png: error:"))
  }
}
