import AlertShotTestSupport
import AlertShotTesting
import Foundation
import Testing

/// A user's folder with one spec, `a.yaml`, whose goldens go in `__Snapshots__`.
struct Project {
  /// A screen that is quick to draw.
  static let device = "device: {width: 320, height: 240, scale: 1}\n"

  let folder: TemporaryFolder

  init(_ spec: String = "title: Saved") throws {
    folder = try TemporaryFolder()
    try write(spec)
  }

  var goldens: [String] { folder.names(in: "__Snapshots__") }

  func write(_ spec: String, to name: String = "a.yaml") throws {
    try folder.write(name, Self.device + spec + "\n")
  }

  func golden(_ stem: String = "a") -> String { folder["__Snapshots__/\(stem).png"] }

  /// Runs `alertshot test a.yaml`, with flags that are parted by spaces.
  @discardableResult
  func test(
    _ flags: String = "", environment: [String: String?] = [:], status: Int32 = 0,
    at place: SourceLocation = #_sourceLocation
  ) throws -> Subprocess {
    try run("test a.yaml " + flags, environment: environment, status: status, at: place)
  }

  @discardableResult
  func run(
    _ line: String, environment: [String: String?] = [:], status: Int32 = 0,
    at place: SourceLocation = #_sourceLocation
  ) throws -> Subprocess {
    let run = try AlertShotBinary.run(
      line.split(separator: " ").map(String.init), in: folder.path, environment: environment)
    #expect(run.status == status, "\(line)\n\(run.output)\(run.errors)", sourceLocation: place)
    return run
  }

  /// Runs a program that is not ours, which must succeed.
  @discardableResult
  func tool(_ arguments: String...) throws -> String {
    let run = try Subprocess(arguments, in: folder.path)
    try #require(run.status == 0, "\(arguments): \(run.errors)")
    return run.output
  }

  /// The count of different pixels and the worst difference, as ImageMagick decodes two files.
  func difference(_ a: String, _ b: String) throws -> (pixels: Int, worst: Int) {
    let images = try [a, b].map {
      try Subprocess(["convert", $0, "-depth", "8", "rgb:-"], in: folder.path).outputBytes
    }
    try #require(!images[0].isEmpty)
    try #require(images[0].count == images[1].count)
    let deltas = zip(images[0], images[1]).map { abs(Int($0) - Int($1)) }
    let pixels = stride(from: 0, to: deltas.count, by: 3).count {
      deltas[$0] + deltas[$0 + 1] + deltas[$0 + 2] > 0
    }
    return (pixels, deltas.max() ?? 0)
  }

  func json(_ text: String) throws -> [String: Any] {
    try #require(JSONSerialization.jsonObject(with: Data(text.utf8)) as? [String: Any])
  }
}
