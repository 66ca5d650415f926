/// The icon above the texts. Where the card is too low it shrinks. One that overhangs only keeps
/// its room here, since it must not be cut to the card's outline.
struct IconSection: Section {
  private let icon: IconLayout
  private let width: Double
  private let top: Double
  private let bottom: Double
  /// How far down the close button reaches, which the texts must stay below.
  private let closeBottom: Double

  /// `isLast` says that no text or content follows, to bring its own gap.
  init(_ icon: IconLayout, context: LayoutContext, width: Double, closeBottom: Double, isLast: Bool)
  {
    let space = context.snapped(context.design.icon.top)
    self.icon = icon
    self.width = width
    self.closeBottom = closeBottom
    top = icon.overhang > 0 ? -icon.overhang : space
    bottom = isLast ? space : 0
  }

  var naturalHeight: Double { max(top + icon.side + bottom, closeBottom) }
  var layoutPriority: Int { 0 }

  func leastHeight(in cardHeight: Double) -> Double {
    min(naturalHeight, max(closeBottom, icon.overhang > 0 ? top + icon.side : top + 24))
  }

  func block(within room: Double) throws -> Block {
    let height = max(0, min(naturalHeight, room))
    guard icon.overhang == 0 else { return Block(height: height) }
    let scale = min(1, height / (top + icon.side + bottom))
    var block = try icon.block(
      in: icon.frame(top: top * scale, side: icon.side * scale, width: width))
    block.height = height
    return block
  }
}
