import AlertShotKit

/// A workflow command, which GitHub shows on the line that it names.
package struct Annotation {
  let severity: Diagnostic.Severity
  let location: FileLocation
  let title: String
  let message: String

  package var text: String {
    let file = Self.escaped(location.file, also: ":,")
    let place = "file=\(file),line=\(location.line ?? 1),col=\(location.column ?? 1)"
    return "::\(severity.rawValue) \(place),title=\(title)::\(Self.escaped(message))"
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
