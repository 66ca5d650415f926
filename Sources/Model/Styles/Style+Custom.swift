// Figures are those that each design's author published, unless marked.
extension Style {
  /// Matt Neuburg's custom alert: a white card for any content, which zooms in.
  public static let plain: Style = Style(
    name: "plain",
    alert: Design {
      $0.fit.wholePoints = true
      $0.fit.hugsContent = true
      $0.accessibility.width = 310
      $0.lone = TextStyle()
    })

  /// A card of fixed width that grows with its message and slides down, with no overlay. Its
  /// measurements are ours.
  public static let adaptive: Style = Style(
    name: "adaptive",
    alert: Design {
      $0.card = Card(
        width: 300, fill: .white, cornerRadius: 12,
        shadow: Card.Shadow(opacity: 0.22, radius: 12, offset: Point(x: 0, y: 4)))
      $0.overlay = .clear
      $0.transition = .slide
      $0.title = TextStyle(18, .semibold, lineHeight: 23, color: .black)
      $0.message = TextStyle(15, lineHeight: 20, color: Color(white: 0.3), scaling: .subheadline)
      $0.header.measure = .boxes
      $0.header.top = 20
      $0.header.gap = 10
      $0.header.bottom = 20
      $0.header.inset = 20
      $0.header.titleInset = 38
      $0.close.isShown = true
      $0.close.inset = 6
      $0.fields.inset = 20
      $0.fields.bottom = 20
      $0.buttons = filled($0.tint, size: 16, weight: .semibold)
      $0.buttons.cancel = ButtonStyle.Look(color: .black, fill: Color(hex: 0xE9E9EB))
      $0.buttons.destructive.fill = Color(hex: 0xFF3B30)
      $0.buttons.cornerRadius = 8
      $0.buttons.inset = 20
      $0.buttons.bottom = 20
    })

  /// DWAlert: a small card of fixed size, which falls in from above.
  public static let falling: Style = Style(
    name: "falling",
    alert: Design {
      $0.card = Card(width: 245, fill: .white, cornerRadius: 5)
      $0.fit.minimumHeight = 160
      $0.overlay.color = .black.opacity(0.6)
      $0.transition = .fall
      $0.title = TextStyle(20, .bold, lineHeight: 24, color: Color(hex: 0x384047), scaling: .fixed)
      $0.message = TextStyle(15, lineHeight: 18, color: Color(hex: 0x7F7F7F), scaling: .fixed)
      $0.header.measure = .boxes
      $0.header.top = 15
      $0.header.gap = 0
      $0.header.bottom = 10
      $0.header.inset = 8
      $0.header.titleInset = 0
      $0.header.titleHeight = 25
      $0.header.messageHeight = 60
      $0.close.isShown = true
      $0.buttons = filled(Color(hex: 0xF5182A), size: 14, weight: .regular)
      $0.buttons.text.scaling = .fixed
      $0.buttons.arrangement = .row
      $0.buttons.singleWidth = 160
      $0.buttons.padding = 4
      $0.buttons.height = 40
      $0.buttons.cornerRadius = 3
      $0.buttons.inset = 10.5
      $0.buttons.bottom = 10
    })

  /// DialogController: a wide card with an optional banner and one row of buttons, which pops in.
  public static let dialog: Style = Style(
    name: "dialog",
    alert: Design {
      $0.card = Card(width: 366, fill: .white, cornerRadius: 10)  // The greatest width is ours.
      $0.fit.margin = 24
      $0.overlay.color = .black.opacity(0.15)
      $0.transition = .pop
      $0.message = TextStyle(14, lineHeight: 18, color: .black, scaling: .subheadline)  // Ours.
      $0.header.measure = .boxes
      $0.header.top = 40
      $0.header.gap = 16
      $0.header.bottom = 40
      $0.header.inset = 20
      $0.header.withBanner = 24
      $0.fields.inset = 20
      $0.fields.bottom = 20
      $0.separator = Design.Separator(color: Color(white: 0.5), width: 0.5)
      $0.buttons.text = TextStyle(14, .bold, color: .black)
      $0.buttons.cancel.weight = .regular
      $0.buttons.destructive.color = Color(hex: 0xFF0000)
      $0.buttons.preferred.weight = .bold
      $0.buttons.movesCancel = false
      $0.buttons.prefersCancel = false
      $0.buttons.arrangement = .row
      $0.buttons.padding = 6
    })

  static func filled(_ fill: Color, size: Double, weight: Font.Weight) -> ButtonStyle {
    var buttons = ButtonStyle()
    buttons.text = TextStyle(size, weight, color: .white)
    buttons.fill = fill
    buttons.destructive = ButtonStyle.Look()
    buttons.disabled.fill = Color(hex: 0xE9E9EB)
    buttons.pressedFill = .black.opacity(0.2)
    buttons.movesCancel = false
    buttons.prefersCancel = false
    buttons.isRuled = false
    buttons.spacing = 10
    return buttons
  }
}
