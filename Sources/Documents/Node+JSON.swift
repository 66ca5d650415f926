/// Values for output. Mappings keep their order, so the text is the same on every run.
extension Node: ExpressibleByDictionaryLiteral, ExpressibleByStringInterpolation {
  package static var null: Node { Node(.empty) }

  /// A member whose value is `nil` is left out.
  package init(dictionaryLiteral members: (String, Node?)...) {
    self = .object(members.compactMap { key, value in value.map { (key, $0) } })
  }

  package init(stringLiteral value: String) {
    self = .string(value)
  }

  package static func string(_ text: String) -> Node { Node(.scalar(text, isPlain: false)) }
  package static func bool(_ value: Bool) -> Node { Node(.scalar(String(value), isPlain: true)) }
  package static func int(_ value: Int) -> Node { Node(.scalar(String(value), isPlain: true)) }
  package static func array(_ items: [Node]) -> Node { Node(.sequence(items)) }

  package static func number(_ value: Double) -> Node {
    value.isFinite ? Node(.scalar(value.exactText, isPlain: true)) : .null
  }

  package static func rounded(_ value: Double, places: Int = 2) -> Node {
    value.isFinite ? Node(.scalar(value.text(places: places), isPlain: true)) : .null
  }

  package static func object(_ members: [(key: String, value: Node)]) -> Node {
    Node(.mapping(members.map { Member(key: $0.key, value: $0.value) }))
  }

  /// The members of two mappings, as one.
  package static func + (first: Node, second: Node) -> Node {
    Node(.mapping((first.members ?? []) + (second.members ?? [])))
  }

  /// Indented JSON. A short list or mapping of plain values stays on one line.
  package var jsonText: String { jsonText(indent: "") }

  /// A string as a JSON literal. With `forHTML` it is safe inside a script tag.
  package static func quoted(_ string: String, forHTML: Bool = false) -> String {
    var result = "\""
    for scalar in string.unicodeScalars {
      switch scalar.value {
      case 0x22: result += "\\\""
      case 0x5C: result += "\\\\"
      case 0x0A: result += "\\n"
      case 0x3C where forHTML, ..<0x20, 0x7F...0x9F, 0x2028, 0x2029, 0xFEFF, 0xFFFE, 0xFFFF:
        result += "\\u" + scalar.code.lowercased()
      default: result.unicodeScalars.append(scalar)
      }
    }
    return result + "\""
  }

  /// JSON on one line. With `forHTML` it is safe inside a script tag.
  package func compactText(forHTML: Bool = false) -> String {
    switch value {
    case .empty: "null"
    case .scalar(let text, let isPlain): isPlain ? text : Self.quoted(text, forHTML: forHTML)
    case .sequence(let items):
      "[" + items.map { $0.compactText(forHTML: forHTML) }.joined(separator: ", ") + "]"
    case .mapping(let members):
      "{"
        + members.map {
          Self.quoted($0.key, forHTML: forHTML) + ": " + $0.value.compactText(forHTML: forHTML)
        }.joined(separator: ", ") + "}"
    }
  }

  /// The items of a list, or the values of a mapping.
  package var children: [Node] { items ?? members?.map(\.value) ?? [] }

  private func jsonText(indent: String) -> String {
    if children.allSatisfy(\.children.isEmpty) {
      let line = compactText()
      if children.isEmpty || line.utf8.count + indent.utf8.count < 90 { return line }
    }
    let inner = indent + "  "
    guard let members else {
      let lines = children.map { inner + $0.jsonText(indent: inner) }
      return "[\n" + lines.joined(separator: ",\n") + "\n\(indent)]"
    }
    let lines = members.map {
      inner + Self.quoted($0.key) + ": " + $0.value.jsonText(indent: inner)
    }
    return "{\n" + lines.joined(separator: ",\n") + "\n\(indent)}"
  }
}

extension Rect {
  package var json: Node {
    ["x": .rounded(x), "y": .rounded(y), "width": .rounded(width), "height": .rounded(height)]
  }
}
