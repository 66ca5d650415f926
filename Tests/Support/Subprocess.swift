import Foundation

/// A finished run of another program: our own command, or a decoder that is not ours.
package struct Subprocess: Sendable {
  package let status: Int32
  package let outputBytes: [UInt8]
  package let errors: String

  package var output: String { String(decoding: outputBytes, as: UTF8.self) }

  /// Runs `arguments[0]`, found on `PATH`. In `environment`, a `nil` value unsets a variable.
  package init(
    _ arguments: [String], in folder: String? = nil, input: String = "",
    environment: [String: String?] = [:]
  ) throws {
    // Files, unlike pipes, never fill up and block the child.
    let streams = try TemporaryFolder()
    let process = Process()
    process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
    process.arguments = arguments
    if let folder { process.currentDirectoryURL = URL(fileURLWithPath: folder) }
    process.environment = environment.reduce(into: ProcessInfo.processInfo.environment) {
      $0[$1.key] = $1.value
    }
    process.standardInput = FileHandle(forReadingAtPath: try streams.write("in", input))
    process.standardOutput = FileHandle(forWritingAtPath: try streams.write("out", ""))
    process.standardError = FileHandle(forWritingAtPath: try streams.write("err", ""))
    let finished = DispatchSemaphore(value: 0)
    process.terminationHandler = { _ in finished.signal() }
    try process.run()
    finished.wait()
    status = process.terminationStatus
    outputBytes = Array(try Data(contentsOf: URL(fileURLWithPath: streams["out"])))
    errors = try String(contentsOfFile: streams["err"], encoding: .utf8)
  }
}
