/// The words and the layout of a picture, kept so that a change can be told in words.
struct LayoutRecord: Sendable {
  struct Part: Sendable {
    let role: String
    let text: String?
    let lines: [String]
    let isTruncated: Bool
    let fontSize: Double
    /// `#RRGGBB`, or empty for a text that is meant to be faint.
    let color: String
    let frame: Rect
    /// Whether it is the cancel button. A golden does not store this.
    var isCancel = false
  }

  let style: String
  let card: Rect
  let parts: [Part]
}

extension LayoutRecord {
  init(_ scene: Scene) {
    let cancels = scene.alert.buttons.filter { $0.role == .cancel }.map {
      scene.resolved.wording(of: $0.title)
    }
    let parts = scene.elements.filter { $0.role != .separator }.map { element in
      Part(
        role: element.role.description, text: element.text, lines: element.lines.map(\.text),
        isTruncated: element.isTruncated, fontSize: element.fontSize ?? 0,
        color: element.color?.hexText ?? "", frame: element.frame,
        isCancel: element.role == .button
          && cancels.contains { $0.key == element.key && $0.string == element.text })
    }
    self.init(style: scene.styleName, card: scene.stage.card, parts: parts)
  }

  /// `nil` if `root` is not what `json` gives.
  init?(_ root: Node) {
    guard
      let style = root["style"]?.text, let card = Rect(root["card"]),
      let nodes = root["parts"]?.items
    else { return nil }
    let parts = nodes.compactMap { node -> Part? in
      guard let role = node["role"]?.text, let frame = Rect(node["frame"]) else { return nil }
      return Part(
        role: role, text: node["text"]?.text, lines: node["lines"]?.items?.compactMap(\.text) ?? [],
        isTruncated: node["truncated"]?.text == "true",
        fontSize: node["fontSize"]?.text.flatMap(Double.init) ?? 0,
        color: node["color"]?.text ?? "",
        frame: frame)
    }
    self.init(style: style, card: card, parts: parts)
  }

  var json: Node {
    let parts = parts.map { part -> Node in
      [
        "role": .string(part.role), "text": part.text.map(Node.string),
        "lines": .array(part.lines.map(Node.string)), "truncated": .bool(part.isTruncated),
        "fontSize": .rounded(part.fontSize), "color": .string(part.color), "frame": part.frame.list,
      ]
    }
    return ["style": .string(style), "card": card.list, "parts": .array(parts)]
  }
}

extension Rect {
  fileprivate var list: Node { .array([x, y, width, height].map { .rounded($0) }) }

  fileprivate init?(_ node: Node?) {
    guard let numbers = node?.items?.compactMap({ $0.text.flatMap(Double.init) }),
      numbers.count == 4
    else { return nil }
    self.init(x: numbers[0], y: numbers[1], width: numbers[2], height: numbers[3])
  }
}
