import AlertShotKit

/// A workflow command, which GitHub shows on the line that it names.
package struct Annotation {
  /// GitHub shows no more of each severity for one step.
  private static let most = 10
  private static let longestMessage = 4000

  let severity: Diagnostic.Severity
  let location: FileLocation?
  let title: String
  let message: String

  package var text: String {
    let place = location.map {
      "file=\(Self.escaped($0.file, also: ":,")),line=\($0.line ?? 1),col=\($0.column ?? 1),"
    }
    let words = Self.escaped(String(message.unicodeScalars.prefix(Self.longestMessage)))
    return "::\(severity.rawValue) \(place ?? "")title=\(title)::\(words)"
  }

  /// As many as GitHub shows, errors first, and a notice of the rest.
  package static func lines(of all: [Annotation]) -> [String] {
    let shown = [Diagnostic.Severity.error, .warning].flatMap { severity in
      all.filter { $0.severity == severity }.prefix(most)
    }
    let rest = all.count - shown.count
    let notice =
      "::notice title=AlertShot::\(rest) more are not shown; '--format markdown' lists them"
    return shown.map(\.text) + (rest > 0 ? [notice] : [])
  }

  private static func escaped(_ text: String, also extra: String = "") -> String {
    text.unicodeScalars.map { scalar in
      ("%" + extra).unicodeScalars.contains(scalar)
        ? "%" + String(scalar.value + 256, radix: 16, uppercase: true).dropFirst()
        : scalar.isControl ? scalar.escape : String(scalar)
    }.joined()
  }
}

extension AlertShotError {
  package var annotation: Annotation? {
    location.map {
      Annotation(severity: .error, location: $0, title: "bad-input", message: message)
    }
  }
}
