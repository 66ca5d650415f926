/// Everything inside the main card, before its height is known.
struct CardBody {
  let buttons: ButtonLayout
  private let alert: Alert
  private let context: LayoutContext
  private let width: Double
  private let close: CloseButton?
  /// The texts, flowing content and fields: what scrolls when the card is too tall.
  private let header: Block
  private let framed: Block

  init(_ alert: Alert, context: LayoutContext, width: Double, dock: Transition.Dock?) throws {
    let design = context.design
    let wanted = alert.close ?? CloseButton(isShown: design.close.isShown)
    close = wanted.isShown ? wanted : nil
    let closeBottom =
      close != nil && alert.banner == nil ? design.close.inset + design.close.size : nil
    var header = try HeaderLayout(
      alert: alert, context: context, width: width, closeBottom: closeBottom
    ).block()

    let layout = ContentLayout(context: context)
    let inset = min(design.header.inset, width / 4)
    let padding = context.snapped(design.header.contentPadding)
    let flow = try layout.column(
      alert.content, width: width - 2 * inset, spacing: 8, alignment: nil)
    if header.height == 0 {
      header.height = max(closeBottom ?? 0, flow.height > 0 || !alert.fields.isEmpty ? padding : 0)
    }
    header.append(flow, x: inset)
    if flow.height > 0 { header.height += padding }
    framed = try layout.framed(alert.content, width: width)
    if framed.height > 0 {
      header.height = max(
        header.height, framed.height + padding - Self.bannerHeight(alert, width, context))
    }
    header.append(try FieldLayout(context: context, cardWidth: width).block(of: alert.fields))

    buttons = try ButtonLayout(alert.buttons, context: context, cardWidth: width, dock: dock)
    self.header = header
    self.alert = alert
    self.context = context
    self.width = width
  }

  var naturalHeight: Double {
    bannerHeight + header.height + buttons.block(followsHeader: hasHeader).height
  }

  /// The body at `height`. Where that is too little, the banner gives way, then the header
  /// scrolls, then the buttons are squeezed and at last scroll too. Where it is more than enough,
  /// the buttons stay at the bottom if `pinsButtons`.
  func block(height: Double, pinsButtons: Bool) -> Block {
    let leastBanner = min(bannerHeight, context.snapped(height / 5))
    let firstLine = header.elements.first?.lines.first.map {
      max($0.ink.maxY, $0.baseline) + context.gap(4)
    }
    let leastHeader = min(header.height, context.snapped(min(firstLine ?? 44, height / 2)))
    let buttonRoom = height - leastBanner - leastHeader
    var footer = buttons.block(followsHeader: hasHeader, maxHeight: buttonRoom)
    if footer.height > buttonRoom + 1e-6 { footer = footer.clipped(to: rect(height: buttonRoom)) }

    let room = height - footer.height
    var block = banner(height: min(bannerHeight, max(leastBanner, room - header.height)))
    let headerRoom = room - block.height
    block.append(
      header.height > headerRoom + 1e-6 ? header.clipped(to: rect(height: headerRoom)) : header)
    if !framed.elements.isEmpty { block.place(framed.clipped(to: rect(height: height)), at: .zero) }
    if pinsButtons { block.height = room }
    block.append(footer)
    if let close {
      let (size, inset) = (context.design.close.size, context.design.close.inset)
      let frame = context.mirrored(
        Rect(x: width - inset - size, y: inset, width: size, height: size), in: width)
      block.add(.close, frame: frame, marks: context.closeButton(close, in: frame))
    }
    // Empty padding that is lost under a fixed height is no overflow.
    if naturalHeight > height + 0.01,
      block.elements.contains(where: \.isClipped) || alert.card.height == nil
    {
      block.diagnostics.append(
        Diagnostic(
          .contentOverflow,
          "the card needs \(naturalHeight.text(places: 0)) pt but has \(height.text(places: 0)), "
            + "so part of it would scroll; shorten the text or use fewer buttons"))
    } else if block.elements.contains(where: \.isClipped) {
      block.diagnostics.append(
        Diagnostic(
          .contentOverflow, "some content lies outside the card; move it or enlarge the card"))
    }
    return block
  }

  private var hasHeader: Bool { header.height > 0 || alert.banner != nil }
  private var bannerHeight: Double { Self.bannerHeight(alert, width, context) }

  private static func bannerHeight(_ alert: Alert, _ width: Double, _ context: LayoutContext)
    -> Double
  {
    alert.banner.map { context.snapped(width * $0.size.height / $0.size.width) } ?? 0
  }

  private func rect(height: Double) -> Rect {
    Rect(x: 0, y: 0, width: width, height: max(0, height))
  }

  private func banner(height: Double) -> Block {
    guard let image = alert.banner else { return Block() }
    var block = Block(height: height, reachesCorners: true)
    block.add(
      .banner, frame: rect(height: height),
      marks: [.picture(.image(image), in: rect(height: height))])
    return block
  }
}
