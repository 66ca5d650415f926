extension Style {
  /// The stock alert and action sheet of iOS 13 to 18. Measured, unless marked.
  public static let ios18: Style = Style(name: "ios18", alert: ios18Alert, sheet: ios18Sheet)

  /// The glass alert of iOS 26, with capsule buttons, which its sheet is too. Reported, unless marked.
  public static let ios26: Style = Style(name: "ios26", alert: glass, sheet: glass)

  private static let glass = Design {
    $0 = ios18Alert
    $0.card = Card(
      width: 320,
      fill: Color(RGBA(white: 0.994, alpha: 0.714), dark: RGBA(white: 0.099, alpha: 0.651)),
      cornerRadius: 34, cornerCurve: .continuous,
      // The rim is ours: without it the dark card is lost on a black screen.
      border: Card.Border(
        color: Color(RGBA(white: 1, alpha: 0.5), dark: RGBA(white: 1, alpha: 0.16)), width: 0.67),
      shadow: Card.Shadow(opacity: 0.085, radius: 11, offset: Point(x: 0, y: 8)))
    $0.material = Material(blur: 20)  // Ours.
    $0.fit.margin = 24
    $0.close.inset = 12  // Ours.
    $0.accessibility = Design.Accessibility(width: 10_000, margin: 18, stacksButtons: true)
    $0.title.alignment = .leading
    $0.message = TextStyle(
      15, lineHeight: 20, color: .secondaryLabel, alignment: .leading, scaling: .subheadline)
    $0.lone = TextStyle(nil, .regular, alignment: .center)
    $0.header.measure = .boxes
    $0.header.top = 22
    $0.header.gap = 7.67
    $0.header.bottom = 20.33
    $0.header.inset = 30
    $0.tint = Color(hex: 0x0088FF, dark: 0x0091FF)
    $0.buttons = capsules(tint: $0.tint)
    $0.fields.text = TextStyle(17, color: .label, alignment: .leading)
    $0.fields.fill = $0.buttons.fill
    $0.fields.isOutlined = false
    $0.fields.height = 48
    $0.fields.cornerRadius = 24
    $0.fields.inset = 16
    $0.fields.padding = 16  // Ours.
    $0.fields.spacing = 8  // Ours.
    $0.fields.bottom = 16  // Ours.
    // The system's own red on a grey capsule is fainter than WCAG asks.
    $0.minimumContrast = 2.2
  }

  private static let ios18Alert = Design {
    $0.card = Card(width: 270, fill: .clear, cornerRadius: 13, cornerCurve: .continuous)
    $0.isStock = true
    $0.fit.usesSafeArea = true
    $0.accessibility.width = 310  // Reported.
    // Reported; it gives 241 and 64 where 240 and 64 are measured.
    $0.material = Material(blur: 30, saturation: 1.5)
    $0.material?.light = Material.Tone(
      curve: [0.9, 0.83, 0.925, 0.815], amount: 0.75, brightness: 0.1)
    $0.material?.dark = Material.Tone(curve: [0.16, 0.26, 0.1, 0.1], amount: 0.75, brightness: 0)
    $0.overlay = Overlay(
      color: Color(RGBA(white: 0, alpha: 0.2), dark: RGBA(white: 0, alpha: 0.48)))
    $0.transition = .system
    $0.title.color = .label
    $0.message.color = .label
    $0.lone = TextStyle()
    $0.separator.color = Color(RGBA(white: 0, alpha: 0.26), dark: RGBA(white: 1, alpha: 0.29))
    $0.tint = Color(hex: 0x007AFF, dark: 0x4693FF)
    $0.buttons.text.color = $0.tint
    $0.buttons.destructive.color = .systemRed
    // The pressed and disabled looks are ours.
    $0.buttons.disabled.color = .tertiaryLabel
    $0.buttons.pressedFill = Color(RGBA(white: 0, alpha: 0.12), dark: RGBA(white: 1, alpha: 0.14))
    $0.fields.text.color = .label
    $0.fields.placeholder = .tertiaryLabel
    $0.fields.fill = Color(hex: 0xFFFFFF, dark: 0x1C1C1E)
  }

  private static let ios18Sheet = Design {
    $0 = ios18Alert
    // The widest phone's sheet; wider screens keep it, which is ours.
    $0.card.width = 424
    $0.card.placement = .bottom
    $0.accessibility.width = nil
    $0.transition = .sheet
    $0.message.color = Color(RGBA(white: 0, alpha: 0.45), dark: RGBA(white: 1, alpha: 0.55))
    $0.title = $0.message.merging(TextStyle(nil, .semibold))
    $0.lone = TextStyle(nil, .regular)
    $0.header.top = 27
    $0.header.gap = 22
    $0.header.bottom = 28
    $0.header.loneBottom = 17
    $0.buttons.text.font.size = 20
    $0.buttons.height = 57
    $0.buttons.arrangement = .stack
    $0.buttons.cancel.weight = .semibold
    $0.buttons.cancelCard = Color(hex: 0xFFFFFF, dark: 0x2C2C2E)
  }

  private static func capsules(tint: Color) -> ButtonStyle {
    var buttons = ios18Alert.buttons
    buttons.text = TextStyle(17, .medium, color: .label)
    buttons.fill = Color(RGBA(white: 0.109, alpha: 0.137), dark: RGBA(white: 1, alpha: 0.11))
    buttons.preferred = ButtonStyle.Look(color: .white, fill: tint, weight: .semibold)
    buttons.destructive.color = Color(hex: 0xFF383C, dark: 0xFF4245)
    buttons.disabled.fill = buttons.fill
    buttons.prefersCancel = false
    buttons.isRuled = false
    // The radius is cut to half the height, so a capsule stays one at every text size.
    buttons.height = 48
    buttons.cornerRadius = 100
    buttons.inset = 16
    buttons.spacing = 8
    buttons.bottom = 16
    return buttons
  }
}
