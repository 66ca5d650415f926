extension String {
  /// This text as one line of a terminal or a log, which it cannot drive: control characters, and
  /// the marks that open a CI server's commands, are written as escapes.
  package var printable: String {
    var line = ""
    var isAtStart = true
    var rest = unicodeScalars[...]
    while let scalar = rest.first {
      let opensCommand =
        isAtStart && rest.starts(with: "::".unicodeScalars)
        || ["##[", "##vso["].contains { scalar == "#" && rest.starts(with: $0.unicodeScalars) }
      line += opensCommand || scalar.isControl ? scalar.escape : String(scalar)
      isAtStart = isAtStart && scalar.properties.isWhitespace
      rest.removeFirst()
    }
    return line
  }
}

extension Unicode.Scalar {
  package var isControl: Bool {
    [.control, .lineSeparator, .paragraphSeparator].contains(properties.generalCategory)
  }

  /// As in Swift: `\n`, or `\u{1B}`.
  package var escape: String {
    ["\n": "\\n", "\r": "\\r", "\t": "\\t"][self]
      ?? "\\u{\(String(value, radix: 16, uppercase: true))}"
  }
}
