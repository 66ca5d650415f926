import AlertShotKit
import AlertShotLibC

/// Results go to standard output, and messages to standard error.
enum Console {
  static let isTerminal = isatty(STDERR_FILENO) == 1

  /// Throws if the output is closed or full.
  static func output(_ text: String) throws {
    guard write(text.utf8.last == 10 ? text : text + "\n", to: STDOUT_FILENO) else {
      throw errno == EPIPE
        ? AlertShotError("the output was closed before all of it was written")
        : Files.failure("cannot write the results", "standard output")
    }
  }

  static func output(lines: [String]) throws {
    if !lines.isEmpty { try output(lines.joined(separator: "\n")) }
  }

  static func message(_ text: String) {
    _ = write((isTerminal ? "\r\u{1B}[K" : "") + printable(text) + "\n", to: STDERR_FILENO)
  }

  static func report(_ error: any Error) {
    let error = AlertShotError(error)
    message(error.location == nil ? "alertshot: \(error)" : error.description)
  }

  /// A user's text must not be able to drive the terminal.
  static func printable(_ text: String) -> String {
    String(
      String.UnicodeScalarView(
        text.unicodeScalars.map {
          $0 != "\n" && $0.properties.generalCategory == .control ? "\u{FFFD}" : $0
        }))
  }

  static func write(_ text: String, to descriptor: Int32) -> Bool {
    var text = text
    return text.withUTF8 { Files.write(UnsafeRawBufferPointer($0), to: descriptor) }
  }
}

/// "1 file", "2 files".
func counted(_ count: Int, _ noun: String) -> String { "\(count) \(noun)\(count == 1 ? "" : "s")" }
