import AlertShotTestSupport
import Foundation
import Testing

struct OwnershipPropertyTests {
  /// Names that some command would give a file of its own.
  private static let names = [
    "a.png", "a.light.png", "old.png", "a.actual.png", "a.expected.png", "a.diff.png", "a.pdf",
    "a.svg", "a.gif", "a.apng", "a.webp", "a.mp4", "frame-0000.png", "frame-0002.png",
    "frame-0003.png", "frame-0004.png", "frames.json", "a.dark/frame-0001.png",
    "a.light/frames.json", "index.html", "gallery-data.js", "gallery-version.js",
    "alertshot-images/a.png", "alertshot-images/old.png", "alertshot-images/a,small.png",
    "alertshot-images/a,frame-0009.png", "junit.xml", "report.json", "pictures/case-1-actual.png",
    "pictures/case-1-recorded.png", "pictures/case-7-diff.png", "pictures/case-2-expected.png",
    ".alertshot-notes.tmp",
  ]

  /// The command that writes each file, in the folder `out`.
  private static let writers = [
    "a.png": "render a.yaml -o out", "a.pdf": "render a.yaml -o out --format pdf",
    "a.svg": "render a.yaml -o out --format svg",
    "a.gif": "animate a.yaml -o out --fps 3 --format gif",
    "a.apng": "animate a.yaml -o out --fps 3 --format apng",
    "a.webp": "animate a.yaml -o out --fps 3 --format webp",
    "a.mp4": "animate a.yaml -o out --fps 3 --format mp4",
    "index.html": "preview a.yaml -o out --fps 3",
  ]

  private static let commands =
    writers.values.sorted() + [
      "animate a.yaml -o out --fps 3", "animate a.yaml -o out --fps 9",
      "test a.yaml --snapshots out --prune", "test a.yaml --failures out --record never",
      "test a.yaml --failures out --report out", "test a.yaml --report out --record all",
    ]

  /// Other programs' files, by extension. They have our size, our colour tags and our encoders'
  /// settings, or embed a file of ours.
  private static let lookalikes = Result {
    let space = try Workspace()
    try space.run("render a.yaml -o ours.svg")
    try space.run("preview a.yaml -o gallery --frames none")
    try space.tool(
      #"""
      source='-f lavfi -i testsrc=d=0.3:s=320x240:r=10'
      srgb='setparams=color_primaries=bt709:color_trc=iec61966-2-1'
      ffmpeg $source -vf $srgb -frames:v 1 -pix_fmt rgb24 a.png
      ffmpeg $source -vf $srgb -pix_fmt rgba a.apng
      ffmpeg $source -vf 'split[a][b];[a]palettegen[p];[b][p]paletteuse' a.gif
      img2webp -lossless a.png a.png -o a.webp
      ffmpeg $source -pix_fmt yuv420p -preset veryfast -crf 18 -threads 4 -fflags +bitexact \
        -flags:v +bitexact -movflags +faststart a.mp4
      { head -n 2 ours.svg; cat ours.svg; echo '</svg>'; } >a.svg
      SOURCE_DATE_EPOCH=946684800 rsvg-convert -f pdf ours.svg -o a.pdf
      { grep -v 'Made by' gallery/index.html; cat ours.svg; } >a.html
      """#)
    let suffixes = ["png", "apng", "gif", "webp", "mp4", "svg", "pdf", "html"]
    return try Dictionary(
      uniqueKeysWithValues: suffixes.map { ($0, Array(try space.bytes("a." + $0))) })
  }

  @Test(arguments: writers.keys.sorted())
  func aLookalikeIsKeptAndOurOwnIsReplaced(name: String) throws {
    let space = try Workspace()
    let line = try #require(Self.writers[name])
    try space.run(line)
    let ours = try space.bytes("out/" + name)
    try space.run(line + " --appearance dark")
    #expect(try space.bytes("out/" + name) != ours)

    let theirs = try #require(Self.lookalikes.get()[URL(filePath: name).pathExtension])
    try space.folder.write("out/" + name, bytes: theirs)
    #expect(try space.attempt(line).status == 2)
    #expect(try Array(space.bytes("out/" + name)) == theirs)
  }

  @Test(arguments: 0..<12)
  func noCommandTouchesAUsersFile(seed: Int) throws {
    var random = SeededRandom(seed: UInt64(seed))
    let space = try Workspace()
    let lookalikes = try Self.lookalikes.get()
    var theirs: Set<String> = []
    var successes = 0
    for _ in 0..<6 {
      // Some land beside what the earlier commands wrote.
      for name in Self.names.shuffled(using: &random).prefix(random.int(1...3))
      where !FileManager.default.fileExists(atPath: space.folder["out/" + name]) {
        let suffix = URL(filePath: name).pathExtension
        let contents = [
          lookalikes[suffix], lookalikes[suffix == "png" ? "apng" : suffix],
          Array(#"{"version": 1}"#.utf8), [],
        ]
        try space.folder.write("out/" + name, bytes: random.pick(contents.compactMap { $0 }))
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

  @Test(arguments: ["old.png", "a.png"])
  func anAnimatedPNGAmongGoldensIsNeitherPrunedNorRecordedOver(name: String) throws {
    let space = try Workspace()
    try space.run("test a.yaml")
    let theirs = try #require(Self.lookalikes.get()["apng"])
    try space.folder.write("__Snapshots__/" + name, bytes: theirs)
    _ = try space.attempt("test a.yaml --prune --record all")
    #expect(try Array(space.bytes("__Snapshots__/" + name)) == theirs)
  }

  @Test(arguments: [
    ("test a.yaml", "render a.yaml -o __Snapshots__ --appearance dark"),
    ("test a.yaml", "render a.yaml -o __Snapshots__/a.png"),
    ("render a.yaml -o __Snapshots__", "test a.yaml --record all --appearance dark"),
    ("preview a.yaml -o out --frames none", "test a.yaml --report out"),
    ("test a.yaml --report out", "preview a.yaml -o out"),
    ("preview a.yaml -o out --frames none", "render a.yaml -o out/alertshot-images"),
  ])
  func aFileOfAnotherKindIsKept(first: String, second: String) throws {
    let space = try Workspace()
    try space.run(first)
    let before = try space.state()
    let run = try space.attempt(second)
    #expect(run.status == 2)
    #expect(run.errors.contains("so it is kept"))
    #expect(try space.state() == before)
  }
}
