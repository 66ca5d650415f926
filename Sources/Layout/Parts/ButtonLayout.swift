/// Arranges an alert's buttons in a row or a stack.
struct ButtonLayout {
  /// What a card's placement asks of its buttons.
  struct Options {
    var stacks = false
    /// Whether the style may make cancel a card of its own.
    var detachesCancel = true
    /// Whether a tap outside the card stands in for the cancel button.
    var hidesCancel = false
    /// Whether they stay at the bottom of a card that has room to spare.
    var staysAtBottom = true
    /// Whether there are texts for one of them to stand beside.
    var hasHeader = false
  }

  let options: Options
  /// The cancel button, where it is a card of its own.
  let detachedCancel: ButtonFace?
  /// The one button, where it stands beside the texts.
  let trailing: (block: Block, width: Double)?
  /// The height of one button, before any squeezing.
  let rowHeight: Double
  private let faces: [ButtonFace]
  private let isRow: Bool
  private let context: LayoutContext
  private let cardWidth: Double

  init(_ buttons: [Button], context: LayoutContext, cardWidth: Double, options: Options)
    throws
  {
    let style = context.design.buttons
    let buttons = options.hidesCancel ? buttons.filter { $0.role != .cancel } : buttons
    let cancel = buttons.firstIndex { $0.role == .cancel }
    let hasPreferred = buttons.contains(where: \.isPreferred)
    let fills = buttons.count == 2 && style.pairFills.count == 2 ? style.pairFills : nil
    let cancelCard = options.detachesCancel ? style.cancelCard : nil
    var faces = try buttons.enumerated().map { index, button in
      try ButtonFace(
        button,
        isPreferred: button.isPreferred
          || (style.prefersCancel && !hasPreferred && index == cancel),
        text: style.text, fill: fills?[index] ?? style.fill,
        context: (index == cancel ? cancelCard.map { context.onScreen.on($0) } : nil) ?? context)
    }
    rowHeight = faces.reduce(context.rowHeight(style.height, text: style.text)) {
      max($0, $1.label.lineHeight)
    }

    let stacks =
      options.stacks
      || (context.screen.textSize.isAccessibility && context.design.accessibility.stacksButtons)
    let room = (cardWidth - 2 * style.inset - style.spacing) / 2 - 2 * style.padding
    let pairFits = faces.count == 2 && faces.allSatisfy { $0.width <= room }
    isRow = !stacks && (style.arrangement == .row || (style.arrangement != .stack && pairFits))

    var detached: ButtonFace?
    if let cancel, cancelCard != nil {
      detached = faces.remove(at: cancel)
    } else if let cancel, style.movesCancel {
      let face = faces.remove(at: cancel)
      faces.insert(face, at: isRow ? 0 : faces.count)
    }
    let mayTrail = style.arrangement == .trailing && options.hasHeader && !stacks
    if mayTrail, faces.count == 1,
      case let width = context.snappedUp(faces[0].width + 2 * style.padding),
      width <= cardWidth / 3
    {
      let size = Size(width: width, height: rowHeight)
      trailing = (faces.removeFirst().block(size: size, cornerRadius: style.cornerRadius), width)
    } else {
      trailing = nil
    }
    detachedCancel = detached
    self.options = options
    self.faces = faces
    self.context = context
    self.cardWidth = cardWidth
  }

  private var style: ButtonStyle { context.design.buttons }
  private var rule: Double { style.isRuled ? context.separatorWidth : 0 }
  private var rows: [[ButtonFace]] { isRow && !faces.isEmpty ? [faces] : faces.map { [$0] } }

  /// With nothing above the buttons, the first has no separator. Rows are squeezed, as far as
  /// their text allows, to stay within `maxHeight`.
  func block(followsHeader: Bool, maxHeight: Double = .infinity) -> Block {
    let rows = rows
    var block = Block()
    guard !rows.isEmpty else { return block }
    let spacing = context.snapped(style.spacing) + rule
    let bottom = context.snapped(style.bottom)
    let top = followsHeader ? rule : bottom
    let count = Double(rows.count)
    let share = (maxHeight - top - bottom - spacing * (count - 1)) / count
    let tallest = faces.map(\.label.lineHeight).max() ?? 0
    // Large titles shrink with their rows, but no row gets lower than a line of ordinary text.
    let tightest = min(rowHeight, tallest, context.snappedUp(max(24, tallest * style.minimumScale)))
    let height =
      share >= rowHeight - 1e-6
      ? rowHeight : max(tightest, context.snappedUp(share) - context.pixel)
    for (index, row) in rows.enumerated() {
      block.height += index == 0 ? top : spacing
      if index > 0 || followsHeader {
        addRule(Rect(x: 0, y: block.height - rule, width: cardWidth, height: rule), to: &block)
      }
      block.append(self.row(row, height: height))
    }
    block.height += bottom
    return block
  }

  private func row(_ faces: [ButtonFace], height: Double) -> Block {
    var block = Block(height: height)
    let single = self.faces.count == 1 ? style.singleWidth : nil
    let inset = single.map { max(0, cardWidth - $0) / 2 } ?? min(style.inset, cardWidth / 4)
    let span = cardWidth - 2 * inset
    let between = min(style.spacing + rule, span / Double(2 * faces.count))
    // Where there are rules, each starts on a device pixel.
    func start(_ column: Int) -> Double {
      let exact = inset + (span + between) * Double(column) / Double(faces.count)
      let isInner = style.isRuled && column > 0 && column < faces.count
      return isInner ? context.snapped(exact - between) + between : exact
    }
    for (index, face) in faces.enumerated() {
      let column = context.isRightToLeft ? faces.count - 1 - index : index
      let frame = Rect(
        x: start(column), y: 0, width: max(0, start(column + 1) - between - start(column)),
        height: height)
      if index > 0 {
        let x = context.isRightToLeft ? frame.maxX : frame.x - between
        addRule(Rect(x: x + (between - rule) / 2, y: 0, width: rule, height: height), to: &block)
      }
      block.place(face.block(size: frame.size, cornerRadius: style.cornerRadius), at: frame.origin)
    }
    return block
  }

  private func addRule(_ frame: Rect, to block: inout Block) {
    guard style.isRuled else { return }
    block.add(
      .separator, frame: frame,
      marks: [.fill(Path(frame), context.rgba(context.design.separator.color))])
  }
}
