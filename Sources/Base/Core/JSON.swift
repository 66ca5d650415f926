import AlertShotGeometry

/// A JSON value for output. Objects keep their order, so the text is the same on every run.
package enum JSON: Sendable {
  case null
  case bool(Bool)
  case number(Double)
  case string(String)
  case array([JSON])
  case object([(key: String, value: JSON)])

  package static func int(_ value: Int) -> JSON { .number(Double(value)) }

  package static func rounded(_ value: Double, places: Int = 2) -> JSON {
    .number(Double(value.text(places: places)) ?? 0)
  }

  package var members: [(key: String, value: JSON)]? {
    if case .object(let members) = self { members } else { nil }
  }

  /// Indented text. A short array or object of plain values stays on one line.
  package var text: String { text(indent: "") }

  /// A string as a JSON literal. `<` is escaped too, so the result is safe inside a script tag.
  package static func quoted(_ string: String, forHTML: Bool = false) -> String {
    var result = "\""
    for scalar in string.unicodeScalars {
      switch scalar.value {
      case 0x22: result += "\\\""
      case 0x5C: result += "\\\\"
      case 0x0A: result += "\\n"
      case 0x3C where forHTML, ..<0x20, 0x7F...0x9F, 0x2028, 0x2029, 0xFEFF, 0xFFFE, 0xFFFF:
        result += "\\u" + String(scalar.value + 0x10000, radix: 16).dropFirst()
      default: result.unicodeScalars.append(scalar)
      }
    }
    return result + "\""
  }

  /// Text on one line. With `forHTML` it is safe inside a script tag.
  package func compactText(forHTML: Bool = false) -> String {
    switch self {
    case .null: "null"
    case .bool(let value): String(value)
    case .number(let value): value.isFinite ? value.exactText : "null"
    case .string(let value): Self.quoted(value, forHTML: forHTML)
    case .array(let items):
      "[" + items.map { $0.compactText(forHTML: forHTML) }.joined(separator: ", ") + "]"
    case .object(let members):
      "{"
        + members.map {
          Self.quoted($0.key, forHTML: forHTML) + ": " + $0.value.compactText(forHTML: forHTML)
        }.joined(separator: ", ") + "}"
    }
  }

  private var children: [JSON] {
    switch self {
    case .array(let items): items
    case .object(let members): members.map(\.value)
    default: []
    }
  }

  private func text(indent: String) -> String {
    if children.allSatisfy(\.children.isEmpty) {
      let line = compactText()
      if children.isEmpty || line.utf8.count + indent.utf8.count < 90 { return line }
    }
    let inner = indent + "  "
    guard case .object(let members) = self else {
      let lines = children.map { inner + $0.text(indent: inner) }
      return "[\n" + lines.joined(separator: ",\n") + "\n\(indent)]"
    }
    let lines = members.map { inner + Self.quoted($0.key) + ": " + $0.value.text(indent: inner) }
    return "{\n" + lines.joined(separator: ",\n") + "\n\(indent)}"
  }
}

extension JSON: ExpressibleByDictionaryLiteral, ExpressibleByStringInterpolation {
  /// A member whose value is `nil` is left out.
  package init(dictionaryLiteral members: (String, JSON?)...) {
    self = .object(members.compactMap { key, value in value.map { (key, $0) } })
  }

  package init(stringLiteral value: String) {
    self = .string(value)
  }
}
