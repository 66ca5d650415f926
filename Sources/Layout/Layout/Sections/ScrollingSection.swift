import AlertShotModel

/// The texts, flowing content and fields: what UIKit scrolls when the card is too low.
struct ScrollingSection: Section {
  private let whole: Block
  private let width: Double
  private let context: LayoutContext

  /// `close` is the close button's frame, where it lies over this section. `leastHeight` is the
  /// room that framed content needs above the fields.
  init(_ alert: Alert, context: LayoutContext, width: Double, close: Rect?, leastHeight: Double)
    throws
  {
    let style = context.design.header
    var block = try HeaderLayout(alert: alert, context: context, width: width, close: close).block()
    let inset = min(style.inset, width / 4)
    let padding = context.snapped(style.contentPadding)
    let flow = try ContentLayout(context: context).column(
      alert.content, width: width - 2 * inset, spacing: 8, alignment: nil)
    if block.height == 0 {
      block.height = max(close?.maxY ?? 0, flow.height > 0 || !alert.fields.isEmpty ? padding : 0)
    }
    block.append(flow, x: inset)
    if flow.height > 0 { block.height += padding }
    block.height = max(block.height, leastHeight)
    block.append(try FieldLayout(context: context, cardWidth: width).block(of: alert.fields))
    whole = block
    self.width = width
    self.context = context
  }

  var naturalHeight: Double { whole.height }
  var firmness: Int { 1 }

  /// The first line stays in sight.
  func leastHeight(in cardHeight: Double) -> Double {
    let firstLine = whole.elements.first?.lines.first.map {
      max($0.ink.maxY, $0.baseline) + context.gap(4)
    }
    return min(whole.height, context.snapped(min(firstLine ?? 44, cardHeight / 2)))
  }

  func block(within room: Double) -> Block { whole.scrolling(within: room, width: width) }
}
