extension Coding<Card> {
  static var card: Coding {
    record(
      "'card'", Card(),
      [
        Key("width", optional: \.width, .number(1...100_000, .points)),
        Key("height", optional: \.height, .number(1...100_000, .points)),
        Key("x", optional: \.x, .offset), Key("y", optional: \.y, .offset),
        Key("placement", optional: \.placement, .choice("placement")),
        Key("fill", optional: \.fill, .fill),
        Key("cornerRadius", optional: \.cornerRadius, .length),
        Key("cornerCurve", optional: \.cornerCurve, .choice("corner curve")),
        Key("border", optional: \.border, .border), Key("shadow", optional: \.shadow, shadow),
      ]
    ).named("card")
  }

  static var shadow: Coding<Card.Shadow> {
    let keys: [Key<Card.Shadow>] = [
      // A colour that has an alpha of its own is not faded again by the default opacity.
      Key("color", .color, get: \.color) { shadow, color in
        if color.light.alpha < 1 { shadow.opacity = 1 }
        shadow.color = color
      },
      Key("opacity", \.opacity, .fraction), Key("radius", \.radius, .number(0...1000, .points)),
      Key("offset", \.offset, .point(.offset)), Key("x", .offset) { $0.offset.x = $1 },
      Key("y", .offset) { $0.offset.y = $1 },
    ]
    return .record("'shadow'", Card.Shadow(), keys).warning(ofKeysIn: UnusedKeys.ofShadow)
      .orNone(Card.Shadow(opacity: 0), "a shadow", example: "{radius: 20, opacity: 0.3}")
  }
}

extension Coding<Card.Border> {
  static var border: Coding {
    record(
      "'border'", Card.Border(),
      [
        // A border of another colour does not fade into the style's.
        Key("color", .color, get: \.color) { $0 = Card.Border(color: $1, width: $0.width) },
        Key("inner", optional: \.inner, .color), Key("width", \.width, .length),
      ]
    )
    .orNone(Card.Border(width: 0), "a border", example: "{color: blue, width: 2}")
  }
}

extension Coding {
  /// A mapping, or the word `none` for `absent`.
  fileprivate func orNone(_ absent: Value, _ noun: String, example: String) -> Coding {
    orScalar(.choice(noun, [("none", absent)])).refusing(
      "\(noun) needs a mapping; write one such as \(example), or none"
    ) { $0.members == nil && $0.text?.lowercased() != "none" }
  }
}

extension Coding<Overlay> {
  static var overlay: Coding {
    let keys: [Key<Overlay>] = [
      Key("color", \.color, .color), Key("blur", optional: \.blur, .choice("blur")),
      Key("opacity", \.opacity, .fraction),
    ]
    let mapping = record("'overlay'", Overlay(), keys)
    // An opacity alone is that of black.
    let full = mapping.reading { node, _, context in
      let isBare = node.member("color") == nil && node.member("blur") == nil
      return try mapping(node, over: Overlay(color: isBare ? .black : .clear), in: context)
    }
    let short = scalar("a colour", schema: ["type": "string"]) { text, _ in
      text.lowercased() == "none"
        ? .clear : Overlay(color: try ColorSyntax.read(text, otherNames: ["none"]))
    }
    return full.orScalar(short).refusing(
      "this is not an overlay; write a colour, {opacity: 0.5}, {blur: light} or none"
    ) { node in
      let text = node.text?.lowercased() ?? ""
      let isFraction = text.count < 6 && (try? Quantity.plain.read(text, in: 0...1)) != nil
      return isFraction || ["blur", "true", "false", "yes", "no", "on", "off"].contains(text)
    }.named("overlay")
  }
}
