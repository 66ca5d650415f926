extension Coding<Design> {
  static var keys: [Key<Design>] {
    [
      Key("tint", .color, get: \.tint) { $0.retint($1) },
      Key("card", \.card, .card), Key("fit", \.fit, fit),
      Key("accessibility", \.accessibility, accessibility),
      Key("material", optional: \.material, material), Key("overlay", \.overlay, .overlay),
      Key("transition", \.transition, .transition), Key("title", \.title, textStyle),
      Key("message", \.message, textStyle), Key("lone", optional: \.lone, textStyle),
      Key("header", \.header, header), Key("icon", \.icon, .iconStyle),
      Key("fields", \.fields, fields),
      Key("buttons", \.buttons, buttons),
      Key("separator", \.separator, separator), Key("close", \.close, close),
      Key("popover", \.popover, popover, "What changes where a sheet has an 'anchor'."),
      Key("system", \.system, .choice("system"), "What the system's own parts look like."),
      Key("minimumContrast", \.minimumContrast, .number(1...21)),
      Key("font", .font, "Changes the font of every text.") { design, font in
        for text in [\Design.title, \.message, \.buttons.text, \.fields.text] {
          design[keyPath: text] = design[keyPath: text].merging(font: font)
        }
      },
    ]
  }

  private static var textStyle: Coding<TextStyle> {
    let keys: [Key<TextStyle>] = [
      Key("font", .font, get: \.font) { $0 = $0.merging(font: $1) },
      Key("color", optional: \.color, .color),
      Key("align", optional: \.alignment, .alignment),
      Key("lineHeight", optional: \.lineHeight, .number(0...5000, .points)),
      Key("scaling", optional: \.scaling, .choice("scaling")),
    ]
    return .record("a text style", TextStyle(), keys).named("textStyle")
  }

  private static var fit: Coding<Design.Fit> {
    .record(
      "'fit'", Design().fit,
      [
        Key("margin", \.margin, .length), Key("minimumHeight", \.minimumHeight, .length),
        Key("usesSafeArea", optional: \.usesSafeArea, .flag),
        Key("wholePoints", \.wholePoints, .flag),
        Key("hugsContent", \.hugsContent, .flag),
        Key(
          "minimumWidth", optional: \.minimumWidth, .length,
          "The card narrows to what it holds, as far as this."),
      ])
  }

  private static var accessibility: Coding<Design.Accessibility> {
    .record(
      "'accessibility'", Design().accessibility,
      [
        Key("width", optional: \.width, .length), Key("margin", optional: \.margin, .length),
        Key("stacksButtons", \.stacksButtons, .flag),
      ])
  }

  private static var popover: Coding<Design.Popover> {
    let width = Coding<Double>.number(1...100_000, .points)
    return .record(
      "'popover'", Design().popover,
      [
        Key("phoneWidth", optional: \.phoneWidth, width), Key("padWidth", \.padWidth, width),
        Key("tightening", \.tightening, .length), Key("shadow", \.shadow, Coding<Card>.shadow),
        Key("transition", \.transition, .transition),
      ])
  }

  private static var material: Coding<Material> {
    let curve = Coding<Double>.fraction.tuple(4, example: "[0.9, 0.83, 0.925, 0.815]")
      .map {
        SIMD4($0)
      } back: {
        [$0.x, $0.y, $0.z, $0.w]
      }
    let tone = Coding<Material.Tone>.record(
      "a tone", Material().light,
      [
        Key("curve", \.curve, curve), Key("amount", \.amount, .fraction),
        Key("brightness", \.brightness, .number(-1...1)), Key("haze", \.haze, .fraction),
      ]
    ).warning(of: UnusedKeys.of)
    return .record(
      "'material'", Material(),
      [
        Key("blur", \.blur, .number(0...200, .points)),
        Key("saturation", \.saturation, .number(0...10)),
        Key("refraction", \.refraction, .number(0...200, .points)),
        Key("light", \.light, tone), Key("dark", \.dark, tone),
      ])
  }

  private static var header: Coding<HeaderStyle> {
    .record(
      "'header'", HeaderStyle(),
      [
        Key("measure", \.measure, .choice("measure")), Key("top", \.top, .ramp),
        Key("gap", \.gap, .ramp),
        Key("bottom", \.bottom, .ramp), Key("loneBottom", optional: \.loneBottom, .length),
        Key("centersLoneLine", \.centersLoneLine, .flag),
        Key("withBanner", optional: \.withBanner, .length), Key("inset", \.inset, .length),
        Key("titleInset", optional: \.titleInset, .length),
        Key("titleHeight", optional: \.titleHeight, .length),
        Key("messageHeight", optional: \.messageHeight, .length),
        Key("contentPadding", \.contentPadding, .length),
        Key("avoidsOrphans", \.avoidsOrphans, .flag),
      ])
  }

  private static var fields: Coding<FieldStyle> {
    .record(
      "a style's 'fields'", FieldStyle(),
      [
        Key("text", \.text, textStyle.warning(of: { _ in UnusedKeys.ofOneLine })),
        Key("placeholder", \.placeholder, .color),
        Key("fill", \.fill, .fill),
        Key("outlined", \.isOutlined, .flag), Key("height", \.height, .ramp),
        Key("cornerRadius", \.cornerRadius, .length), Key("inset", \.inset, .length),
        Key("padding", \.padding, .length), Key("tightening", \.tightening, .length),
        Key("spacing", \.spacing, .length), Key("bottom", \.bottom, .length),
      ])
  }

  private static var buttons: Coding<ButtonStyle> {
    let look = Coding<ButtonStyle.Look>.record(
      "a button's look", Design().buttons.cancel,
      [
        Key("color", optional: \.color, .color), Key("fill", optional: \.fill, .fill),
        Key("weight", optional: \.weight, .weight), Key("border", optional: \.border, .border),
      ]
    ).named("look")
    return .record(
      "a style's 'buttons'", ButtonStyle(),
      [
        Key("text", \.text, textStyle.warning(of: { _ in UnusedKeys.ofOneLine })),
        Key("fill", \.fill, .fill), Key("border", optional: \.border, .border),
        Key("pairFills", \.pairFills, Coding<Color>.fill.list),
        Key("cancel", \.cancel, look), Key("destructive", \.destructive, look),
        Key("preferred", \.preferred, look),
        Key("disabled", \.disabled, look.warning(of: { _ in UnusedKeys.ofDisabledLook })),
        Key("pressedFill", \.pressedFill, .color),
        Key("arrangement", \.arrangement, .choice("arrangement")),
        Key("movesCancel", \.movesCancel, .flag),
        Key("prefersCancel", \.prefersCancel, .flag),
        Key("cancelCard", optional: \.cancelCard, .fill),
        Key("ruled", \.isRuled, .flag), Key("height", \.height, .ramp),
        Key("cornerRadius", \.cornerRadius, .length),
        Key("inset", \.inset, .length), Key("spacing", \.spacing, .length),
        Key("bottom", \.bottom, .length),
        Key("singleWidth", optional: \.singleWidth, .length), Key("padding", \.padding, .length),
        Key("minimumScale", \.minimumScale, .number(0.1...1)),
      ]
    ).warning(of: UnusedKeys.of)
  }

  private static var separator: Coding<Design.Separator> {
    .record(
      "'separator'", Design().separator,
      [Key("color", \.color, .color), Key("width", optional: \.width, .length)])
  }

  private static var close: Coding<Design.Close> {
    .record(
      "a style's 'close'", Design().close,
      [
        Key("shown", \.isShown, .flag), Key("size", \.size, .length),
        Key("inset", \.inset, .length), Key("color", \.color, .color),
      ])
  }
}

extension Coding<Ramp> {
  /// A length, or a list of them for the text sizes from `l` up.
  static var ramp: Coding {
    var coding = Coding<Double>.length.list.map { lengths in
      guard let first = lengths.first, lengths.count <= 9 else {
        throw AlertShotError("this needs a length, or one for each text size from l to at most ax5")
      }
      return Ramp(first, larger: Array(lengths.dropFirst()))
    }.constrained(["minItems": .int(1), "maxItems": .int(9)])
    coding.write = {
      $0.larger.isEmpty ? .number($0.first) : .array(([$0.first] + $0.larger).map(Node.number))
    }
    return coding
  }
}

extension Design {
  /// Buttons and icons that had the old tint take the new one.
  fileprivate mutating func retint(_ new: Color) {
    if buttons.fill == tint { buttons.fill = new }
    if buttons.text.color == tint { buttons.text.color = new }
    // In the light, glass darkens the tint of a fill.
    if buttons.preferred.fill == tint
      || (system == .glass && buttons.preferred.fill?.dark == tint.dark)
    {
      buttons.preferred.fill = new
    }
    if icon.base.fill == tint { icon.base.fill = new }
    tint = new
  }
}
