import AlertShotCore
import AlertShotDocuments
import AlertShotGeometry

/// The words and the layout of a picture, kept so that a change can be told in words.
package struct LayoutRecord: Sendable {
  package struct Part: Sendable {
    let role: String
    let text: String?
    let lines: [String]
    let isTruncated: Bool
    let fontSize: Double
    /// `#RRGGBB`, or empty for a text that is meant to be faint.
    let color: String
    let frame: Rect

    package init(
      role: String, text: String?, lines: [String], isTruncated: Bool, fontSize: Double,
      color: String, frame: Rect
    ) {
      self.role = role
      self.text = text
      self.lines = lines
      self.isTruncated = isTruncated
      self.fontSize = fontSize
      self.color = color
      self.frame = frame
    }
  }

  let style: String
  let card: Rect
  let parts: [Part]

  package init(style: String, card: Rect, parts: [Part]) {
    self.style = style
    self.card = card
    self.parts = parts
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

  var json: JSON {
    let parts = parts.map { part -> JSON in
      [
        "role": .string(part.role), "text": part.text.map(JSON.string),
        "lines": .array(part.lines.map(JSON.string)), "truncated": .bool(part.isTruncated),
        "fontSize": .rounded(part.fontSize), "color": .string(part.color), "frame": part.frame.json,
      ]
    }
    return ["style": .string(style), "card": card.json, "parts": .array(parts)]
  }
}

extension Rect {
  fileprivate var json: JSON { .array([x, y, width, height].map { .rounded($0) }) }

  fileprivate init?(_ node: Node?) {
    guard let numbers = node?.items?.compactMap({ $0.text.flatMap(Double.init) }),
      numbers.count == 4
    else { return nil }
    self.init(x: numbers[0], y: numbers[1], width: numbers[2], height: numbers[3])
  }
}
