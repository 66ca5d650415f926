extension Alert {
  /// Every text with what it is, such as `title` or `placeholder`, whether or not it will show.
  /// What is typed in a secure field is left out.
  package var texts: [(role: String, text: Text)] {
    let labels = callouts.compactMap { if case .label(let text) = $0.kind { text } else { nil } }
    let header = [("title", title), ("message", message)].compactMap { role, text in
      text.map { (role, $0) }
    }
    return header + content.flatMap(\.texts) + fields.flatMap(\.texts)
      + buttons.map { ("button", $0.title) } + labels.map { ("callout", $0) }
  }
}

extension Content {
  fileprivate var texts: [(role: String, text: Text)] {
    switch kind {
    case .label(let text): [("label", text)]
    case .button(let button): [("button", button.title)]
    case .field(let field): field.texts
    case .row(let items), .column(let items): items.flatMap(\.texts)
    default: []
    }
  }
}

extension TextField {
  fileprivate var texts: [(role: String, text: Text)] {
    [("placeholder", placeholder), ("field", isSecure ? nil : text)].compactMap { role, text in
      text.map { (role, $0) }
    }
  }
}
