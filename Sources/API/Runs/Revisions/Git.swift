import AlertShotKit
import AlertShotLibC

/// Runs `git` in one folder. Only commands that leave the index and the working tree alone go here.
struct Git {
  /// Nothing of the user's is to run or be written because of us.
  private static let settings = [
    "core.hooksPath=/dev/null", "core.fsmonitor=false", "core.splitIndex=false",
    "core.sparseCheckout=false", "core.quotePath=false",
  ]

  private let program: String
  let folder: String

  init(in folder: String) throws {
    guard let program = ChildProcess.locate("git") else {
      throw AlertShotError(.externalProgram, "--since needs git, which is not on PATH; install it")
    }
    self.program = program
    self.folder = folder
  }

  /// The one line that a command prints.
  func line(_ arguments: String...) throws -> String {
    String(decoding: try run(arguments).dropLast(), as: UTF8.self)
  }

  /// What a command that is given `-z` prints.
  func entries(_ arguments: String...) throws -> [String] {
    try run(arguments).split(separator: 0).map { String(decoding: $0, as: UTF8.self) }
  }

  /// `index` is a file of our own, in place of the repository's.
  @discardableResult
  func run(_ arguments: [String], input: [UInt8] = [], index: String? = nil) throws -> [UInt8] {
    // Files, unlike pipes, never fill up and block either side.
    let files = (0..<3).compactMap { _ in tmpfile() }
    defer { for file in files { fclose(file) } }
    let streams = files.map { fileno($0) }
    guard streams.count == 3, input.withUnsafeBytes({ Files.write($0, to: streams[0]) }) else {
      throw Files.failure("cannot start git", folder)
    }
    lseek(streams[0], 0, SEEK_SET)
    var variables = ["GIT_OPTIONAL_LOCKS": "0", "GIT_TERMINAL_PROMPT": "0"]
    variables["GIT_INDEX_FILE"] = index
    let command = [program, "-C", folder] + Self.settings.flatMap { ["-c", $0] } + arguments
    let status = try ChildProcess(command, descriptors: streams, variables: variables).wait()
    let stream = streams[status == 0 ? 1 : 2]
    lseek(stream, 0, SEEK_SET)
    let bytes = try Files.read(descriptor: stream, name: "git", limit: 1 << 30, kind: "listing")
    guard status != 0 else { return bytes }
    let words = String(decoding: bytes.prefix(600), as: UTF8.self).split(
      whereSeparator: \.isWhitespace)
    throw AlertShotError(
      .externalProgram, "git \(arguments[0]) failed: " + words.joined(separator: " "))
  }
}
