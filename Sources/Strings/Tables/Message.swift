/// One key's text in one locale, with all its variations.
package enum Message: Sendable {
  /// One format string.
  package struct Unit: Sendable {
    package enum State: Sendable {
      case finished, new, needsReview
    }

    package var text: String
    package var line: Int?
    package var state = State.finished
    /// Whether Xcode compiles it, and so replaces `%arg` and the names of arguments.
    var isCompiled = false
  }

  /// What a `%#@name@` stands for.
  package struct Substitution: Sendable {
    /// The argument that it counts, from 1, if the file says.
    package var position: Int?
    /// How that argument prints, such as `lld`.
    var valueType: String?
    package var message: Message
  }

  case text(Unit)
  /// By CLDR category.
  case plural([String: Message])
  /// By Apple's device name.
  case device([String: Message])
  /// By the least screen width, in ems, that each is meant for.
  case width([String: Message])
  indirect case substituting(Message, [String: Substitution])

  /// The format string of each variation by its name, such as `one` or `ipad other`. A plain text
  /// has none.
  package var variations: [String: String] {
    if case .text = self { [:] } else { Dictionary(forms(under: [])) { first, _ in first } }
  }

  private func forms(under names: [String]) -> [(String, String)] {
    switch self {
    case .text(let unit): [(names.isEmpty ? "whole" : names.joined(separator: " "), unit.text)]
    case .plural(let forms), .device(let forms), .width(let forms):
      forms.flatMap { $1.forms(under: names + [$0]) }
    case .substituting(let body, let substitutions):
      body.forms(under: names) + substitutions.flatMap { $1.message.forms(under: names + [$0]) }
    }
  }

  /// The format strings of every variation, in file order.
  package var units: [Unit] {
    let inner: [Message]
    switch self {
    case .text(let unit): return [unit]
    case .plural(let forms), .device(let forms), .width(let forms): inner = Array(forms.values)
    case .substituting(let body, let substitutions):
      inner = [body] + substitutions.values.map(\.message)
    }
    return inner.flatMap(\.units).sorted { ($0.line ?? 0, $0.text) < ($1.line ?? 0, $1.text) }
  }
}

/// A message, and where it stands.
package struct Entry: Sendable {
  package var message: Message
  /// `nil` for words that come from no catalogue.
  package var location: FileLocation?

  /// The place of one of the message's lines, or else of the whole.
  package func location(line: Int?) -> FileLocation? {
    location.map { FileLocation(file: $0.file, line: line ?? $0.line) }
  }
}

extension Entry {
  /// A key or a default, which stands in for a text.
  init(words: String) {
    self.init(message: .text(Message.Unit(text: words, isCompiled: true)))
  }
}
