import AlertShotCore

/// A folder of `frame-0000.png` and so on, with the `frames.json` that lists them. A frame is ours
/// only if that manifest lists it.
package struct FrameFolder: Sendable {
  private static let manifestName = "frames.json"

  private let root: String
  private let subfolder: String
  private let outputs: Outputs

  package var path: String { subfolder.isEmpty ? root : FilePath.join(root, subfolder) }

  /// `root` is the folder that the user named.
  package init(_ root: String, subfolder: String = "", outputs: Outputs) {
    self.root = root
    self.subfolder = subfolder
    self.outputs = outputs
  }

  /// `frame-0000.png`.
  package static func fileName(_ index: Int) -> String {
    "frame-" + String(repeating: "0", count: max(0, 4 - String(index).count)) + "\(index).png"
  }

  /// Whether the file at `path` starts as our manifests do, however it is spaced.
  @Sendable package static func isManifest(_ path: String) -> Bool {
    let dense = Files.head(of: path, count: 4096).filter { $0 > UInt8(ascii: " ") }
    return dense.matches(#"{"version":1,"phase":""#) && dense.holds(#""frames":[{"file":"frame-"#)
  }

  /// No file takes its place until all are drawn, so a failure leaves the earlier sequence whole.
  /// The frames of each of `runs`, which follow each other from 0, are one picture.
  package func write(
    runs: [Range<Int>], manifest: JSON, jobs: Int,
    picture: @Sendable (Range<Int>) throws -> [[UInt8]]
  ) throws {
    let count = runs.last?.upperBound ?? 0
    try Outputs.check(path, staysIn: root)
    try outputs.inTurn(in: path) {
      let manifestFile = file(Self.manifestName, isOurs: Self.isManifest)
      try outputs.check(manifestFile)
      let earlier = Listing(at: manifestFile.path)
      let files = (0..<max(count, earlier.count)).map { index in
        file(Self.fileName(index)) { index < earlier.count && earlier.couldList($0) }
      }
      for file in files.prefix(count) { try outputs.check(file) }
      let staged = try Parallel.map(runs.count, jobs: jobs) { run in
        let pieces = try picture(runs[run])
        return try runs[run].map { try outputs.stage(pieces, for: files[$0]) }
      }.flatMap { $0 }
      let list = try outputs.stage([Array((manifest.text + "\n").utf8)], for: manifestFile)
      // In this order the manifest lists every frame there is, wherever the run is killed.
      for file in files.dropFirst(count) { try outputs.remove(file) }
      for file in [list] + staged { try file?.commit() }
    }
  }

  private func file(_ name: String, isOurs: @escaping OutputFile.Proof) -> OutputFile {
    OutputFile(FilePath.join(subfolder, name), in: root, isOurs: isOurs)
  }
}

/// What an earlier run's manifest says of its frames.
private struct Listing {
  let count: Int
  private let dense: [UInt8]

  init(at path: String) {
    dense = Files.head(of: path, count: Limits.specBytes).filter { $0 > UInt8(ascii: " ") }
    let words = Set(dense.split(separator: UInt8(ascii: "\"")))
    count =
      (0..<Limits.frames).prefix { words.contains(ArraySlice(FrameFolder.fileName($0).utf8)) }
      .count
  }

  /// An optimiser may have taken a frame's mark, but a picture of another size is no frame.
  func couldList(_ path: String) -> Bool {
    if OwnPicture.isOurs(path) { return true }
    guard let size = try? ImageDecoder.size(of: Files.head(of: path, count: 64), file: path) else {
      return false
    }
    return dense.holds(#""width":\#(size.width),"height":\#(size.height),"#)
  }
}
