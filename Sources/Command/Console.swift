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
  static func finish(_ project: Project, having written: Written) throws -> Int32 {
    for cause in Cause.all(of: written.findings.withEachFileOnce) {
      message(cause.text(severity: .warning))
    }
    try output(lines: written.paths)
    return finish(project, errors: project.errors + written.errors)
  }

  /// Reports the project's warnings and a run's errors, and returns the exit status. `unread` says
  /// that the results have not already told what could not be read.
  static func finish(
    _ project: Project, errors: [AlertShotError], fails: Bool = false, unread: Bool = true
  ) -> Int32 {
    if unread { project.unread.forEach(report) }
    project.warnings.forEach(warn)
    for error in errors.distinct { report(error) }
    return !errors.isEmpty ? ExitStatus.error : fails ? ExitStatus.failure : ExitStatus.success
  }

  static func write(_ text: String, to descriptor: Int32) -> Bool {
    var text = text
    return text.withUTF8 { Files.write(UnsafeRawBufferPointer($0), to: descriptor) }
  }
}
