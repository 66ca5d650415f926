import AlertShotModel

/// One button with its look settled, ready to be drawn in a box of any size.
struct ButtonFace {
  let label: Label
  private let button: Button
  private let fill: RGBA
  private let context: LayoutContext

  /// `fill` is the background unless the button's role, its state or the button itself has one.
  init(_ button: Button, isPreferred: Bool, text: TextStyle, fill: Color, context: LayoutContext)
    throws
  {
    let style = context.design.buttons
    let looks = [
      button.role == .cancel ? style.cancel : nil,
      button.role == .destructive ? style.destructive : nil,
      isPreferred ? style.preferred : nil,
    ].compactMap { $0 }
    var text = looks.reduce(text) { $0.merging(font: Font(weight: $1.weight), color: $1.color) }
    var title = button.title
    var fill = looks.reduce(fill) { $1.fill ?? $0 }
    // Where a preferred button is filled, a destructive one keeps its warning in the fill.
    if isPreferred, button.role == .destructive, style.preferred.fill != nil {
      fill = style.destructive.fill ?? style.destructive.color ?? fill
    }
    fill = context.own(button.fill) ?? fill
    if !button.isEnabled {
      title.color = style.disabled.color == nil ? title.color : nil
      text.color = style.disabled.color ?? text.color
      fill = style.disabled.fill ?? fill.opacity(0.35)
    }
    label = try context.on(fill).label(title, style: text)
    self.button = button
    self.fill = context.rgba(fill)
    self.context = context
  }

  func block(size: Size, cornerRadius: Double) -> Block {
    let style = context.design.buttons
    let padding = min(style.padding, size.width / 8)
    // A separator takes a pixel from one button of a pair, which must not make its title shrink.
    let room = size.width - 2 * padding + context.pixel
    let shape = context.control(
      Rect(size: size), radius: cornerRadius, curve: context.design.card.cornerCurve ?? .circular)
    var block = label.fitted(
      width: room, height: size.height, minimumScale: style.minimumScale, truncation: .middle
    )
    .block(
      .button, width: size.width, height: size.height, padding: padding,
      isFaint: !button.isEnabled)
    if button.isPressed, button.isEnabled {
      block.marks.insert(.fill(shape, context.rgba(style.pressedFill)), at: 0)
    }
    block.underlay(shape, fill)
    block.reachesCorners = style.inset == 0 && (button.isPressed || fill.alpha > 0)
    return block
  }
}
