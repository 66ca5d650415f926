import AlertShotTestSupport
import Foundation
import Testing

/// Files that the user did not ask us to change stay as they are.
struct UsersFilesTests {
  @Test func aBadSpecsPictureIsStillAnInput() throws {
    let space = try Workspace("name: hero\n")
    try space.run("render a.yaml -o hero.png --appearance dark")
    try space.folder.write("b.yaml", "titel: Hi\nbanner: hero.png\n")
    let before = try space.state()
    let run = try space.attempt("render a.yaml b.yaml -o .")
    #expect(run.errors.contains("hero.png: error: this is one of the run's inputs"))
    #expect(try space.state() == before)
  }

  @Test(arguments: [
    ("test - --snapshots g --prune", "g"), ("test a.yaml --snapshots . --prune", "."),
  ])
  func pruningSparesWhatItCannotAccountFor(line: String, folder: String) throws {
    let space = try Workspace()
    try space.run("render a.yaml -o \(folder)/holiday.png")
    try space.run(line, input: Workspace.alert)
    #expect(space.folder.names(in: folder).contains("holiday.png"))
  }

  @Test(arguments: [
    ("preview a.yaml -o out", "alertshot-images"),
    ("animate a.yaml -o out --appearance all", "a.light"),
  ])
  func aLinkDoesNotLeadOutOfTheOutputFolder(line: String, link: String) throws {
    let space = try Workspace()
    try space.tool("mkdir out else && ln -s ../else out/\(link)")
    let run = try space.attempt(line)
    #expect(run.status == 2)
    #expect(run.errors.contains("this link leads out of the output folder"))
    #expect(space.folder.names(in: "else") == [])
  }

  @Test func aGoldenThatCannotBeWrittenIsAnErrorAndNoMismatch() throws {
    #expect(try Workspace().attempt("test a.yaml --snapshots a.yaml/goldens").status == 2)
  }

  @Test func diffDoesNotJudgeAnAnimationByItsFirstFrame() throws {
    let space = try Workspace()
    try space.run("animate a.yaml -o a.apng --fps 10")
    let run = try space.attempt("diff a.apng a.apng")
    #expect(run.status == 2)
    #expect(run.errors.contains("this is an animation"))
  }

  @Test(
    .enabled(if: AlertShotBinary.canLimitMemory),
    arguments: ["render -o big.pdf", "animate --fps 3 -o big.apng"])
  func workThatOutgrowsTheMemoryIsRefused(words: String) throws {
    let space = try Workspace()
    try space.folder.write("big.yaml", "title: Hi\ndevice: {width: 4000, height: 4000, scale: 2}\n")
    let run = try space.shell(#"ulimit -v 1000000; exec "$ALERTSHOT" \#(words) big.yaml -j 1"#)
    #expect(run.status == 2)
    #expect(run.errors.contains("not enough memory"))
    #expect(space.folder.names() == ["a.yaml", "big.yaml"])
  }
}
