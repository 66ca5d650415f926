/// Decides the card's frame on the screen.
struct CardPlacement {
  /// The least space above and below a card, and the gap above a sheet's cancel card. Reported.
  static let verticalMargin = 8.0

  let context: LayoutContext
  /// The style's card with the alert's changes.
  let card: Card
  /// The alert's own changes, which are honoured even where they do not fit.
  let own: Card
  let dock: Transition.Dock?

  private var fit: Design.Fit { context.design.fit }
  private var screen: Rect { context.screen.bounds }
  private var safeArea: Insets { context.screen.safeArea }

  /// The space inside a docked card that lies outside the safe area.
  var padding: Insets {
    switch dock {
    case nil: Insets()
    case .bottom: Insets(bottom: safeArea.bottom, left: safeArea.left, right: safeArea.right)
    case .side:
      Insets(
        top: safeArea.top, bottom: safeArea.bottom, left: context.isRightToLeft ? 0 : safeArea.left,
        right: context.isRightToLeft ? safeArea.right : 0)
    }
  }

  /// The height that the card must have, if any.
  var fixedHeight: Double? { dock == .side ? screen.height : card.height }

  /// The most that the card, and any card below it, may take.
  var maxHeight: Double {
    if dock == .bottom { return screen.height - safeArea.top }
    if let y = card.y, y < band.maxY - 100 { return band.maxY - y }
    return band.height
  }

  /// The left edge and the width. `contentWidth` gives the width that free-form content wants,
  /// from the style's own.
  func columns(contentWidth: (Double) throws -> Double?) rethrows -> Rect {
    switch dock {
    case .bottom: return screen
    case .side:
      // The author's panel is 511 wide on a screen 1136 high.
      let width = context.snapped(
        own.width ?? min(screen.height * 511 / 1136, screen.width))
      return context.mirrored(Rect(x: 0, y: 0, width: width, height: 0), in: screen.width)
    case nil: break
    }
    let large =
      context.screen.textSize.isAccessibility
      ? context.design.accessibility : Design.Accessibility()
    let area = screen.inset(by: safeArea)
    let room = max(area.width - 2 * (large.margin ?? fit.margin), area.width / 2)
    let styled = min(max(large.width ?? 0, card.width ?? 270), room)
    let width = try context.snapped(own.width ?? contentWidth(styled) ?? styled)
    let (x, rounded) = round(
      card.x ?? (fit.usesSafeArea ? area : screen).center.x - width / 2, length: width)
    return Rect(x: x, y: 0, width: rounded, height: 0)
  }

  /// The top edge and the height, for cards that are `height` high together.
  func rows(height: Double) -> (y: Double, height: Double) {
    if dock != nil { return (screen.maxY - height, height) }
    let y =
      switch card.placement ?? .center {
      case .top: band.y
      case .center: band.center.y - height / 2
      case .bottom: band.maxY - height
      }
    return round(card.y ?? y, length: height)
  }

  /// The stretch of the screen that the card stays within.
  private var band: Rect {
    var (top, bottom) = (safeArea.top + Self.verticalMargin, safeArea.bottom + Self.verticalMargin)
    if card.placement == .bottom {
      bottom = max(safeArea.bottom, Self.verticalMargin)
    } else if !fit.usesSafeArea, card.placement != .top {
      (top, bottom) = (max(top, bottom), max(top, bottom))
    }
    return screen.inset(by: Insets(top: top, bottom: bottom))
  }

  private func round(_ start: Double, length: Double) -> (Double, Double) {
    guard fit.wholePoints else { return (context.snapped(start), length) }
    let low = (start + 1e-6).rounded(.down)
    return (low, (start + length - 1e-6).rounded(.up) - low)
  }
}
