extension Coding<Button> {
  /// A title, or a mapping.
  static var button: Coding {
    let keys: [Key<Button>] =
      [
        Key("title", \.title, .text), Key("role", \.role, .choice("role")),
        Key("preferred", \.isPreferred, .flag),
        Key("enabled", \.isEnabled, .flag), Key("pressed", \.isPressed, .flag),
        Key("fill", optional: \.fill, .fill),
        Key("symbol", optional: \.symbol, .symbol, "A built-in symbol before the title."),
        Key("border", optional: \.border, .border, "A line inside the edge."),
      ] + (Coding<Text>.lookKeys + Coding<Text>.lookUpKeys).map { $0.unwritten.inside(\.title) }
    let mapping = record("a button", "", keys).omitting("")
      .requiring(["title", "key", "symbol"], cure: "a button needs a title; add 'title'").warning(
        of: UnusedKeys.of)
    let titled = mapping.reading { node, _, context in
      var button = try mapping(node, in: context)
      button.title.location = button.title.location ?? node.location
      return button
    }
    return titled.orScalar(Coding<Text>.text.map { Button($0) }).named("button")
  }
}

extension Coding<TextField> {
  /// A placeholder, or a mapping.
  static var field: Coding {
    let keys: [Key<TextField>] = [
      Key("placeholder", optional: \.placeholder, .text), Key("text", optional: \.text, .text),
      Key("secure", \.isSecure, .flag),
    ]
    return record("a field", TextField(), keys).omitting(TextField()).orScalar(
      Coding<Text>.text.map { TextField(placeholder: $0) })
  }
}

extension Coding<CloseButton> {
  /// `true`, `false`, or a mapping.
  static var close: Coding {
    let keys: [Key<CloseButton>] = [
      Key("image", optional: \.image, .image),
      Key("pressedImage", optional: \.pressedImage, .image),
      Key("pressed", \.isPressed, .flag),
    ]
    return record("'close'", CloseButton(), keys).replacing.warning(of: UnusedKeys.of).orScalar(
      Coding<Bool>.flag.map { CloseButton(isShown: $0) })
  }
}

extension Coding<Content> {
  /// A mapping with one key that says what the item is, or the word `divider`, `spacer` or `spinner`.
  static var content: Coding {
    let kinds = kindKeys.map(\.name)
    let item = record("a content item", .spacer(), kindKeys + lookKeys).replacing
      .requiring(
        kinds, isExclusive: true,
        cure: "a content item needs exactly one of: \(kinds.joined(separator: ", "))"
      )
      .afterReading { $2.warn(of: UnusedKeys.of($0, in: $1), in: $1) }
    return item.orScalar(
      choice(
        "content item", [("divider", .divider()), ("spacer", .spacer()), ("spinner", .spinner())])
    )
    .refusing("an item must say what it is; for text, write 'label:' before it") { node in
      node.text.map { Suggestion.nearest(to: $0, in: ["divider", "spacer", "spinner"]) == nil }
        ?? false
    }
    .named("content")
  }

  private static var kindKeys: [Key<Content>] {
    [
      Key("label", .text) { $0.kind = .label($1) }, Key("image", .image) { $0.kind = .image($1) },
      Key("switch", .flag) { $0.kind = .toggle(isOn: $1) },
      Key("divider", Coding<Bool>.flag.optional) { item, _ in item.kind = .divider },
      Key("button", .button) { $0.kind = .button($1) },
      Key("progress", .fraction) { $0.kind = .progress($1) },
      Key("symbol", .symbol, "A built-in symbol, by its SF Symbols name.") {
        $0.kind = .symbol($1)
      },
      Key("spinner", Coding<Bool>.flag.optional, "It turns in an animation.") { item, _ in
        item.kind = .spinner
      },
      Key("slider", .fraction, "The knob's place, from 0 to 1.") { $0.kind = .slider($1) },
      Key("field", .field, "A text field.") { $0.kind = .field($1) },
      Key("spacer", Coding<Double>.length.optional) { $0.kind = .spacer($1) },
      Key("row", content.warning(of: UnusedKeys.inRow).list) { $0.kind = .row($1) },
      Key("column", content.warning(of: UnusedKeys.inColumn).list) { $0.kind = .column($1) },
    ]
  }

  private static var lookKeys: [Key<Content>] {
    [
      Key("frame", optional: \.frame, .rect), Key("width", optional: \.width, .length),
      Key("height", optional: \.height, .length),
      Key("cornerRadius", optional: \.cornerRadius, .length),
      Key("spacing", \.spacing, .length), Key("padding", \.padding, .length),
      Key("font", .font) { item, font in item.updateText { $0.font = $0.font.merging(font) } },
      Key("color", .fill) { item, color in
        item.color = color
        item.updateText { $0.color = color }
      },
      Key("align", .alignment) { item, alignment in
        item.alignment = alignment
        item.updateText { $0.alignment = alignment }
      },
    ]
  }
}

extension Content {
  fileprivate mutating func updateText(_ change: (inout Text) -> Void) {
    switch kind {
    case .label(var text):
      change(&text)
      kind = .label(text)
    case .button(var button):
      change(&button.title)
      kind = .button(button)
    case .field(var field):
      if var text = field.text {
        change(&text)
        field.text = text
      }
      if var text = field.placeholder {
        change(&text)
        // A placeholder stays faint.
        text.color = field.placeholder?.color
        field.placeholder = text
      }
      kind = .field(field)
    default: break
    }
  }
}
