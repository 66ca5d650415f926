// Every figure is ours.
extension Style {
  /// A card with a round icon over its top edge and filled buttons, which drops in on a spring.
  public static let badge: Style = Style(
    name: "badge",
    alert: Design {
      $0 = notice
      $0.card = Card(width: 280, fill: paper, cornerRadius: 16, cornerCurve: .continuous)
      $0.accessibility = Design.Accessibility(width: 340, stacksButtons: true)
      $0.overlay.color = .black.opacity(0.5)
      $0.transition = Transition(
        present: Animation(
          .spring(duration: 0.5, damping: 0.65),
          card: Track(from: [Effect(translate: Point(x: 0, y: -60), opacity: 0)])),
        dismiss: Animation(.curve(.easeIn, duration: 0.2), card: Track(to: [.opacity(0)])))
      $0.icon.base = Icon(symbol: "info", size: 60, fill: $0.tint, overhang: 0.5)
      $0.icon.gap = 16
      $0.icon.rim = 4
      $0.title = TextStyle(20, .semibold, lineHeight: 25, color: .label)
      $0.header.top = 24
      $0.header.gap = 6
      $0.header.bottom = 20
      $0.header.inset = 20
    })

  /// A bar that slides down to the top of the screen, with the icon and a button beside its texts.
  public static let toast: Style = Style(
    name: "toast",
    alert: Design {
      $0 = notice
      $0.card = Card(
        width: 420, placement: .top, fill: paper, cornerRadius: 18, cornerCurve: .continuous,
        shadow: Card.Shadow(opacity: 0.2, radius: 10, offset: Point(x: 0, y: 4)))
      $0.fit.margin = 12
      $0.fit.usesSafeArea = true
      $0.accessibility.stacksButtons = true
      $0.overlay = .clear
      $0.transition = .slide
      $0.icon.base = Icon(size: 28)
      $0.icon.placement = .leading
      $0.icon.top = 16
      $0.title = TextStyle(16, .semibold, lineHeight: 21, color: .label, alignment: .leading)
      $0.message = TextStyle(
        14, lineHeight: 18, color: .label.opacity(0.75), alignment: .leading, scaling: .subheadline)
      $0.header.top = 16
      $0.header.gap = 2
      $0.header.bottom = 16
      $0.header.contentPadding = 16
      $0.close.inset = 8
      $0.close.color = .label.opacity(0.6)
      $0.buttons.text = TextStyle(15, .semibold, color: .label)
      $0.buttons.fill = .systemFill
      $0.buttons.destructive = ButtonStyle.Look(color: .white, fill: .systemRed)
      $0.buttons.preferred = ButtonStyle.Look(color: .white, fill: $0.tint)
      $0.buttons.arrangement = .trailing
      $0.buttons.height = 34
      $0.buttons.cornerRadius = 100
    })

  /// A small frosted square for an icon or a spinner and a few words, which pops in.
  public static let hud: Style = Style(
    name: "hud",
    alert: Design {
      $0 = notice
      $0.card = Card(
        width: 260,
        fill: Color(RGBA(hex: 0xE2E2E6, alpha: 0.8), dark: RGBA(hex: 0x38383C, alpha: 0.8)),
        cornerRadius: 20, cornerCurve: .continuous)
      $0.material = Material(blur: 20, saturation: 1.5)
      $0.fit.minimumWidth = 140
      $0.accessibility.width = 340
      $0.overlay = .clear
      $0.transition = .pop
      $0.icon.base = Icon(size: 56, color: .label.opacity(0.75))
      $0.icon.top = 26
      $0.icon.gap = 14
      $0.title.color = .label.opacity(0.85)
      $0.header.top = 24
      $0.header.gap = 4
      $0.header.bottom = 24
      $0.header.inset = 20
      $0.header.contentPadding = 28
    })

  private static let paper = Color(hex: 0xFFFFFF, dark: 0x2C2C2E)

  /// What the three share.
  private static let notice = Design {
    $0.tint = .systemBlue
    $0.title.color = .label
    $0.message = TextStyle(15, lineHeight: 20, color: .label.opacity(0.7), scaling: .subheadline)
    $0.header.measure = .boxes
    $0.separator.color = .label.opacity(0.2)
    $0.close.inset = 6
    $0.fields.text = TextStyle(16, color: .label, alignment: .leading)
    $0.fields.placeholder = .tertiaryLabel
    $0.fields.fill = .systemFill
    $0.fields.isOutlined = false
    $0.fields.height = 44
    $0.fields.cornerRadius = 10
    $0.fields.inset = 16
    $0.fields.padding = 12
    $0.fields.spacing = 8
    $0.buttons = filled($0.tint, size: 16, weight: .semibold)
    $0.buttons.cancel = ButtonStyle.Look(color: .label, fill: .systemFill)
    $0.buttons.destructive.fill = .systemRed
    $0.buttons.disabled = ButtonStyle.Look(color: .tertiaryLabel, fill: .systemFill)
    $0.buttons.cornerRadius = 10
    $0.buttons.inset = 16
    $0.buttons.spacing = 8
    $0.buttons.bottom = 16
  }
}
