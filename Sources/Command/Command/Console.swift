import AlertShotKit
import AlertShotLibC
import AlertShotRuns

/// Results go to standard output, and messages to standard error.
enum Console {
  static let isTerminal = isatty(STDERR_FILENO) == 1

  /// For text in which nothing of the user's stands unescaped. Throws if the output is closed or full.
  static func output(_ text: String) throws {
    guard write(text.utf8.last == 10 ? text : text + "\n", to: STDOUT_FILENO) else {
      throw errno == EPIPE
        ? AlertShotError("the output was closed before all of it was written")
        : Files.failure("cannot write the results", "standard output")
    }
  }

  static func output(lines: [String]) throws {
    if !lines.isEmpty { try output(lines.map(\.printable).joined(separator: "\n")) }
  }

  /// One line.
  static func message(_ text: String) {
    _ = write((isTerminal ? "\r\u{1B}[K" : "") + text.printable + "\n", to: STDERR_FILENO)
  }

  static func warn(_ text: String) { message("alertshot: warning: " + text) }

  static func warn(_ warning: Diagnostic) {
    let place = warning.location?.description ?? "alertshot"
    message("\(place): warning: \(warning.message)")
  }

  static func report(_ finding: Diagnostic) {
    let place = finding.location?.description ?? "alertshot"
    message("\(place): \(finding.severity.rawValue): \(finding.message) [\(finding.rule)]")
  }

  static func report(_ error: any Error) {
    let error = AlertShotError(error)
    message(error.location == nil ? "alertshot: \(error)" : error.description)
  }

  /// While drawing, every finding is a warning: the image is still made.
  static func report(_ written: Written) throws {
    for cause in Cause.all(of: written.findings) { message(cause.text(severity: .warning)) }
    try output(lines: written.paths)
  }

  /// Reports the warnings and errors of a run's specs. Returns the exit status: `status`, unless
  /// there were errors.
  /// `unread` says that the results have not already told what could not be read.
  static func finish(_ workload: Workload, status: Int32 = ExitStatus.success, unread: Bool = true)
    -> Int32
  {
    if unread { workload.unread.forEach(report) }
    workload.warnings.forEach(warn)
    for error in workload.errors { report(error) }
    return workload.errors.isEmpty ? status : ExitStatus.error
  }

  static func write(_ text: String, to descriptor: Int32) -> Bool {
    var text = text
    return text.withUTF8 { Files.write(UnsafeRawBufferPointer($0), to: descriptor) }
  }
}
