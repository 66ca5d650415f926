/// Lays out text fields, one under another.
struct FieldLayout {
  private static let caretColor = Color(hex: 0x426BF2)

  let context: LayoutContext
  let cardWidth: Double
  /// Whether the field is an item of free-form content, which takes the whole width.
  var isLoose = false
  var fixedHeight: Double?

  private var style: FieldStyle { context.design.fields }
  private var inset: Double { isLoose ? 0 : min(style.inset, cardWidth / 4) }
  private var width: Double { cardWidth - 2 * inset }

  /// `caret` is the index of the one that has it.
  func block(of fields: [TextField], caret: Int?) throws -> Block {
    var block = Block()
    guard !fields.isEmpty else { return block }
    let marked = fields.enumerated().map { (field: $1, hasCaret: $0 == caret) }
    for (index, group) in (style.spacing > 0 ? marked.map { [$0] } : [marked]).enumerated() {
      if index > 0 { block.height += context.snapped(style.spacing) }
      block.append(try box(of: group), x: inset)
    }
    block.height += context.snapped(context.gap(style.bottom))
    return block
  }

  /// An item of free-form content.
  func block(of field: TextField, hasCaret: Bool) throws -> Block {
    try box(of: [(field, hasCaret)])
  }

  private func box(of fields: [(field: TextField, hasCaret: Bool)]) throws -> Block {
    let outline = context.rgba(context.design.separator.color)
    var block = Block()
    for (field, hasCaret) in fields {
      if block.height > 0 {
        block.marks.append(
          .fill(Path(Rect(x: 0, y: block.height, width: width, height: context.pixel)), outline))
      }
      block.append(try line(of: field, hasCaret: hasCaret))
    }
    let shape = context.control(
      Rect(x: 0, y: 0, width: width, height: block.height), radius: style.cornerRadius,
      curve: .continuous)
    // The outline lies on the card, with the fill inside it.
    block.underlay(shape.inset(by: style.isOutlined ? context.pixel : 0), style.fill, in: context)
    if style.isOutlined {
      block.marks.append(
        .stroke(shape.inset(by: context.pixel / 2).path, outline, width: context.pixel))
    }
    return block
  }

  private func line(of field: TextField, hasCaret: Bool) throws -> Block {
    let typed = field.text.flatMap { $0.isEmpty ? nil : $0 }
    let text = typed ?? field.placeholder ?? ""
    var look = style.text
    if typed == nil { look.color = style.placeholder }
    let label = try context.on(style.fill).label(text, style: look).fitted(
      width: width - 2 * style.padding)
    let height = fixedHeight ?? max(context.rowHeight(style.height, text: style.text), label.height)
    var block = label.block(
      .field, width: width, height: height, padding: style.padding, isFaint: typed == nil)
    if context.resolved.namesElements {
      let names =
        field.placeholder.map { [context.resolved.wording(of: $0).sourceWords, $0.key] } ?? []
      block.elements[0].control = ControlFacts(
        otherNames: names.compactMap { $0 }, cornerRadius: style.cornerRadius)
    }
    if hasCaret { block.marks.append(caret(in: label, height: height, isAtEnd: typed != nil)) }
    return block
  }

  /// After what has been typed, or else where typing would start. Measured.
  private func caret(in label: Label, height: Double, isAtEnd: Bool) -> Mark {
    let slack = width - 2 * style.padding - label.width
    let left = style.padding + context.x(label.style.alignment ?? .center, slack: slack)
    let isOnRight = isAtEnd != (isAtEnd ? label.runsRightToLeft : context.isRightToLeft)
    let length = context.snapped(label.lineHeight * 1.12)
    let frame = Rect(
      x: context.snapped(isOnRight ? left + label.width - 1 : left),
      y: context.snapped((height - length) / 2), width: 2, height: length)
    return .fill(
      RoundedRect(frame, radius: 1), context.rgba(context.screen.tint ?? Self.caretColor))
  }
}
