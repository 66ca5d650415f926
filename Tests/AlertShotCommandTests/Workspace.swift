import AlertShotCodecs
import AlertShotSupport
import AlertShotTestSupport
import Foundation
import Testing

/// A folder in which the command runs. It starts with `a.yaml`, an alert on a screen of few pixels.
struct Workspace {
  static let alert = """
    device: {width: 320, height: 240, scale: 1}
    title: Delete?
    buttons: [{title: Cancel, role: cancel}, {title: Delete, role: destructive}]

    """

  let folder: TemporaryFolder

  /// `extra` is more lines for the spec.
  init(_ extra: String = "") throws {
    folder = try TemporaryFolder()
    try folder.write("a.yaml", Self.alert + extra)
  }

  /// Runs the command with the words of `line`, whatever its status.
  func attempt(_ line: String, input: String = "", environment: [String: String?] = [:]) throws
    -> Subprocess
  {
    try AlertShotBinary.run(
      line.split(separator: " ").map(String.init), in: folder.path, input: input,
      environment: environment)
  }

  /// Runs the command, which must succeed.
  @discardableResult
  func run(_ line: String, input: String = "", environment: [String: String?] = [:]) throws
    -> Subprocess
  {
    try succeeded(attempt(line, input: input, environment: environment))
  }

  /// Runs another program, which must succeed.
  @discardableResult
  func tool(_ line: String) throws -> Subprocess { try succeeded(shell(line)) }

  func shell(_ script: String) throws -> Subprocess {
    try AlertShotBinary.shell(script, in: folder.path)
  }

  func json(_ line: String, input: String = "") throws -> JSONValue {
    try JSONValue(parsing: run(line, input: input).output)
  }
  func image(_ path: String) throws -> Bitmap { try ImageDecoder.read(folder[path]) }
  func bytes(_ path: String) throws -> Data {
    try Data(contentsOf: URL(fileURLWithPath: folder[path]))
  }

  /// Every file, hidden ones too, with what would change if it were written again.
  func state() throws -> [String: Files.Stamp] {
    let paths = try FileManager.default.subpathsOfDirectory(atPath: folder.path)
    return paths.reduce(into: [:]) { $0[$1] = Files.stamp(folder[$1]) }.filter {
      !$0.value.isFolder
    }
  }

  /// The frames of an animated file, as ffmpeg reads them.
  func frames(of path: String, width: Int = 320, height: Int = 240) throws -> [Bitmap] {
    let pixels = try tool("ffmpeg -i \(path) -fps_mode passthrough -f rawvideo -pix_fmt rgba -")
      .outputBytes
    let size = width * height * 4
    try #require(!pixels.isEmpty)
    try #require(pixels.count.isMultiple(of: size))
    return stride(from: 0, to: pixels.count, by: size).map {
      Bitmap(width: width, height: height, hasAlpha: true, bytes: Array(pixels[$0..<$0 + size]))
    }
  }

  /// The frames in a folder.
  func sequence(_ path: String) throws -> [Bitmap] {
    try folder.names(in: path).filter { $0.hasSuffix(".png") }.map { try image(path + "/" + $0) }
  }

  private func succeeded(_ run: Subprocess) throws -> Subprocess {
    try #require(run.status == 0, "\(run.errors)")
    return run
  }
}
