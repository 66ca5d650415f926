/// Writes values as YAML that a person would have typed.
enum YAMLWriter {
  /// The longest collection, in characters, that stays on one line.
  private static let flowWidth = 72
  /// Words that other YAML readers take for something other than text.
  private static let keywords: Set<String> = [
    "true", "false", "yes", "no", "on", "off", "null",
  ]

  static func lines(of value: Node) -> [String] {
    switch value.value {
    case .sequence(let items) where !items.isEmpty:
      items.flatMap { item -> [String] in
        if let line = oneLine(item) { return [line.isEmpty ? "-" : "- " + line] }
        return lines(of: item).enumerated().map { ($0 == 0 ? "- " : "  ") + $1 }
      }
    case .mapping(let members) where !members.isEmpty:
      members.flatMap { member -> [String] in
        let head = scalar(member.key, inFlow: false) + ":"
        if let line = oneLine(member.value) { return [line.isEmpty ? head : head + " " + line] }
        return [head] + lines(of: member.value).map { "  " + $0 }
      }
    default: [oneLine(value) ?? ""]
    }
  }

  /// `nil` for a collection that needs several lines.
  private static func oneLine(_ value: Node) -> String? {
    switch value.value {
    case .empty: ""
    case .scalar(let text, let isPlain): isPlain ? text : scalar(text, inFlow: false)
    case .sequence, .mapping: flow(value, depth: 0).flatMap { $0.count <= flowWidth ? $0 : nil }
    }
  }

  /// `nil` for what reads badly in brackets: deep nesting, and null, which is written as nothing.
  private static func flow(_ value: Node, depth: Int) -> String? {
    func list(_ parts: [String?], _ open: String, _ close: String) -> String? {
      parts.contains(nil) ? nil : open + parts.compactMap { $0 }.joined(separator: ", ") + close
    }
    switch value.value {
    case .scalar(let text, let isPlain): return isPlain ? text : scalar(text, inFlow: true)
    case .sequence(let items) where depth < 2:
      return list(items.map { flow($0, depth: depth + 1) }, "[", "]")
    case .mapping(let members) where depth < 2:
      let parts = members.map { member in
        flow(member.value, depth: depth + 1).map { scalar(member.key, inFlow: true) + ": " + $0 }
      }
      return list(parts, "{", "}")
    default: return nil
    }
  }

  private static func scalar(_ text: String, inFlow: Bool) -> String {
    isSafePlain(text, inFlow: inFlow) ? text : Node.quoted(text)
  }

  private static func isSafePlain(_ text: String, inFlow: Bool) -> Bool {
    let bytes = Array(text.utf8)
    guard let first = text.unicodeScalars.first, let last = bytes.last,
      !first.properties.isWhitespace, !bytes[0].isAny(of: "-?:,[]{}#&*!|>'\"%@`~<="),
      !last.isAny(of: " :"), !keywords.contains(text.lowercased()), !looksLikeNumber(bytes),
      !text.hasPrefix("..."), !text.hasPrefix("//"), !text.hasPrefix("/*"),
      !(inFlow && bytes.contains { $0.isAny(of: ",[]{}:?") }),
      text.unicodeScalars.allSatisfy(isPrintable)
    else { return false }
    return !zip(bytes, bytes.dropFirst()).contains { byte, next in
      (byte == UInt8(ascii: ":") && (next == .space || next >= 0x80))
        || (byte == .space && next == UInt8(ascii: "#"))
    }
  }

  /// Any YAML version's numbers, times and dates.
  private static func looksLikeNumber(_ bytes: [UInt8]) -> Bool {
    if [".inf", "+.inf", ".nan"].contains(String(decoding: bytes, as: UTF8.self).lowercased()) {
      return true
    }
    return bytes[0].isAny(of: "0123456789+.")
      && bytes.allSatisfy { $0.hexadecimalValue != nil || $0.isAny(of: "+-._:xoTZ ") }
  }

  private static func isPrintable(_ scalar: Unicode.Scalar) -> Bool {
    switch scalar.value {
    case ..<0x20, 0x7F...0x9F, 0x2028, 0x2029, 0xFEFF, 0xFFFE, 0xFFFF: false
    default: true
    }
  }
}
