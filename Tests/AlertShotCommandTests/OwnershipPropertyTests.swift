import AlertShotTestSupport
import Foundation
import Testing

struct OwnershipPropertyTests {
  /// Names that some command would give a file of its own.
  private static let names = [
    "a.png", "a.light.png", "old.png", "a.actual.png", "a.expected.png", "a.diff.png", "a.pdf",
    "a.svg", "a.gif", "a.apng", "a.webp", "frame-0000.png", "frame-0002.png", "frame-0003.png",
    "frame-0004.png", "frames.json", "a.dark/frame-0001.png", "a.light/frames.json", "index.html",
    "gallery-data.js", "gallery-version.js", "alertshot-images/a.png", "alertshot-images/old.png",
    "alertshot-images/a,small.png", "alertshot-images/a,frame-0009.png", "junit.xml", "report.json",
    "pictures/case-1-actual.png", "pictures/case-1-recorded.png", "pictures/case-7-diff.png",
    "pictures/case-2-expected.png", ".alertshot-notes.tmp",
  ]

  private static let commands = [
    "render a.yaml -o out", "render a.yaml -o out --format pdf",
    "render a.yaml -o out --format svg",
    "animate a.yaml -o out --fps 3", "animate a.yaml -o out --fps 9",
    "animate a.yaml -o out --fps 3 --format gif", "animate a.yaml -o out --fps 3 --format apng",
    "animate a.yaml -o out --fps 3 --format webp", "preview a.yaml -o out --fps 3",
    "test a.yaml --snapshots out --record all --prune", "test a.yaml --failures out --record never",
    "test a.yaml --failures out --report out", "test a.yaml --report out --record all",
  ]

  @Test(arguments: 0..<12)
  func noCommandTouchesAUsersFile(seed: Int) throws {
    var random = SeededRandom(seed: UInt64(seed))
    let space = try Workspace()
    try space.tool("convert -size 33x21 gradient: rose.png")
    let contents = [try Array(space.bytes("rose.png")), Array(#"{"version": 1}"#.utf8), []]
    var theirs: Set<String> = []
    var successes = 0
    for _ in 0..<6 {
      // Some land beside what the earlier commands wrote.
      for name in Self.names.shuffled(using: &random).prefix(random.int(1...3))
      where !FileManager.default.fileExists(atPath: space.folder["out/" + name]) {
        try space.folder.write("out/" + name, bytes: random.pick(contents))
        theirs.insert("out/" + name)
      }
      let before = try space.state().filter { theirs.contains($0.key) }
      let line =
        random.pick(Self.commands) + random.pick(["", " --appearance dark", " --appearance all"])
      let run = try space.attempt(line)
      #expect(try space.state().filter { theirs.contains($0.key) } == before, "\(line)")
      #expect(run.status < 2 || run.errors.contains("so it is kept"), "\(line): \(run.errors)")
      if run.status == 0 { successes += 1 }
    }
    #expect(successes > 0, "a run that refuses everything touches nothing either")
  }
}
