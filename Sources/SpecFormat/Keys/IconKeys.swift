extension Coding<String> {
  static var symbol: Coding {
    var coding = scalar("a symbol's name", schema: .null, write: Node.string) { text, _ in
      let name = text.trimmed.lowercased()
      _ = try Symbol(name)
      return name
    }
    coding.schema = { _ in ["enum": .array(Symbol.names.map(Node.string))] }
    return coding.named("symbol")
  }
}

extension Coding<Icon> {
  /// A symbol's name, an image's path, `none`, or a mapping.
  static var icon: Coding {
    let short = Coding(
      read: { node, current, context in
        let text = node.text?.trimmed.lowercased() ?? ""
        if text == "none" { return Icon(size: 0) }
        var icon = current ?? Icon()
        let isPath =
          text.contains("/")
          || [".png", ".jpg", ".jpeg", ".imageset"].contains(where: text.hasSuffix)
        try keys[isPath ? 1 : 0].apply(&icon, node, context)
        return icon
      }, schema: { _ in ["type": "string"] })
    return record("'icon'", Icon(), keys).warning(ofKeysIn: UnusedKeys.ofIcon).orScalar(short)
  }

  fileprivate static var keys: [Key<Icon>] {
    let half = Coding<Bool>.flag.map { $0 ? 0.5 : 0 }
    let overhang = Coding<Double>(
      read: { node, _, context in
        let isShare = node.text?.hasSuffix("%") == true
        return try (try? half(node, in: context))
          ?? (isShare ? Coding<Double>.fraction : .length)(node, in: context)
      }, write: Node.number,
      schema: {
        .anyOf(
          Coding<Double>.length.schema($0), Coding<Double>.fraction.schema($0), half.schema($0))
      })
    return [
      Key(
        "symbol", Coding<String>.symbol.optional, "A built-in symbol, by its SF Symbols name.",
        get: { .some($0.symbol) },
        set: {
          $0.symbol = $1
          $0.image = nil
        }),
      Key("image", .image, "A picture, in place of a symbol.") {
        $0.image = $1
        $0.symbol = nil
      },
      Key("size", optional: \.size, .length, "The side of its square."),
      Key("color", optional: \.color, .fill, "The symbol's colour, or a tint for the picture."),
      Key("fill", optional: \.fill, .fill, "A disc behind it."),
      Key("cornerRadius", optional: \.cornerRadius, .length, "That of the fill or the picture."),
      Key(
        "overhang", optional: \.overhang, overhang,
        "How far it stands over the card's edge: a share of its size, or above 1, points."),
    ]
  }
}

extension Coding<IconStyle> {
  static var iconStyle: Coding {
    record(
      "a style's 'icon'", IconStyle(),
      Coding<Icon>.keys.map { $0.inside(\.base) } + [
        Key("placement", \.placement, .choice("placement"), "Above the texts, or beside them."),
        Key("top", \.top, .length, "The space above it."),
        Key("gap", \.gap, .length, "The space between it and the texts."),
        Key("rim", \.rim, .length, "A ring of the card's colour round a fill that overhangs."),
      ]
    ).warning(ofKeysIn: UnusedKeys.ofIcon)
  }
}

extension Key<Alert> {
  /// An image, or `{image, height}`.
  static var banner: Key {
    let image = Coding<Image>.image.optional
    let mapping = Coding<Alert>.record(
      "'banner'", Alert(),
      [
        Key("image", optional: \.banner, .image),
        Key("height", optional: \.bannerHeight, .length, "The height that it is cropped to."),
      ])
    let either = Coding.unread { .anyOf(image.schema($0), mapping.schema($0)) }
    return Key("banner", either, "A picture across the top.") { alert, value in
      if value.node.member("image") ?? value.node.member("height") != nil
        || value.node.members?.isEmpty == true
      {
        alert = try mapping(value.node, over: alert, in: value.context)
      } else {
        alert.banner = try image(value.node, in: value.context)
      }
    }
  }
}
