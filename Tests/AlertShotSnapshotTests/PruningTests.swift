import AlertShotTestSupport
import AlertShotTesting
import Foundation
import Testing

/// Which files count as goldens, to be pruned or recorded over.
struct PruningTests {
  /// A project with the golden `a.png`, and the orphan `old.png`.
  private func project(_ flags: String = "") throws -> Project {
    let project = try Project("name: old\ntitle: Saved")
    try project.test(flags)
    try project.write("title: Saved")
    try project.test(flags)
    return project
  }

  @Test(arguments: [
    "name: old\ntitle: [Saved", "name: old\ntitel: Saved",
    "name: old\nextends: a.yaml\ntitle: Saved",
  ])
  func nothingIsPrunedBesideASpecThatCannotBeRead(slip: String) throws {
    let project = try project()
    try project.write(slip, to: "b.yaml")
    let run = try project.test("--prune")
    #expect(run.errors.contains("--prune removes nothing while b.yaml cannot be read"))
    #expect(project.goldens == ["a.png", "old.png"])

    try project.folder.write("b.yaml", "extends: ios18")
    try project.test("--prune")
    #expect(project.goldens == ["a.png"])
  }

  @Test(arguments: [
    ("logo.png", "convert rose: g/logo.png"),
    ("hero.png", #""$ALERTSHOT" render a.yaml -o g/hero.png"#),
    ("notes.txt", "touch g/notes.txt"),
    ("link.png", "ln -s a.png g/link.png"),
    ("src/main.swift", "mkdir g/src; touch g/src/main.swift"),
  ])
  func aFolderThatHoldsMoreThanGoldensIsNeverPruned(name: String, maker: String) throws {
    let project = try project("--snapshots g")
    try AlertShotBinary.shell(maker, in: project.folder.path)
    let before = project.folder.names(in: "g")
    let run = try project.test("--snapshots g --prune")
    #expect(run.errors.contains("g/\(name) cannot be shown to be a golden"))
    #expect(project.folder.names(in: "g") == before)
  }

  @Test func aGoldenKeepsItsMarkThroughAnOptimiser() throws {
    let project = try project()
    try project.tool("optipng", "-force", project.golden("old"))
    try project.test("--prune")
    #expect(project.goldens == ["a.png"])
  }

  @Test(arguments: ["__Snapshots__", "goldens"])
  func aStrippedGoldenIsRecordedOverOnlyAmongGoldens(folder: String) throws {
    let project = try project("--snapshots \(folder)")
    try project.tool("optipng", "-force", "-strip", "all", "\(folder)/a.png")
    try project.write("title: Gone")
    try project.folder.write("\(folder)/notes.txt", "")
    let refused = try project.test("--snapshots \(folder) --record failed", status: 2)
    #expect(refused.errors.contains("so it is kept"))

    try project.tool("rm", "\(folder)/notes.txt")
    #expect(try project.test("--snapshots \(folder) --record failed").output.contains("1 recorded"))
  }

  @Test func theLibraryFindsOrphansAndRemovesNone() throws {
    let project = try project()
    try project.tool("convert", "rose:", project.golden("logo"))
    let directory = URL(filePath: project.folder["__Snapshots__"])
    let spec = try Spec(contentsOf: URL(filePath: project.folder["a.yaml"]))
    let results = verifySnapshot(of: spec, record: .never, directory: directory)
    #expect(
      try orphanedGoldens(in: directory, keeping: [spec]).map(\.path) == [project.golden("old")])
    #expect(
      try orphanedGoldens(in: directory, keeping: results).map(\.path) == [project.golden("old")])
    #expect(project.goldens == ["a.png", "logo.png", "old.png"])
  }
}
