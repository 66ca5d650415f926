/// Rows and columns.
extension ContentLayout {
  /// The items with no frame, one under another. Those that can share `spare` height; where that is
  /// negative, spacers give up the spacing beside them and, at either end, the `padding`.
  func column(
    _ all: [Content], width: Double, spacing: Double, alignment: Text.Alignment?, spare: Double = 0,
    padding: Double = 0
  ) throws -> Block {
    let items = all.filter { $0.frame == nil }
    let share = spare / Double(max(1, items.count(where: takesSpareHeight)))
    var block = Block()
    for (index, item) in items.enumerated() {
      if index > 0 { block.height += context.snapped(spacing) }
      let itemWidth =
        item.stretches && item.width == nil ? width : min(width, try naturalWidth(of: item))
      let x = context.snapped(context.x(alignment ?? .center, slack: width - itemWidth))
      var part = try self.block(
        item, width: itemWidth, height: item.height, alignment: alignment ?? .center)
      if spare != 0, takesSpareHeight(item) {
        let isAtEnd = index == 0 || index == items.count - 1
        let least = item.isOpenSpacer ? -spacing - (isAtEnd ? padding : 0) : 0
        let height = part.height + max(least, context.snappedDown(share))
        part = try self.block(
          item, width: itemWidth, height: height, alignment: alignment ?? .center)
      }
      block.append(part, x: x)
    }
    return block
  }

  /// Whether the item is a spacer that stretches downward, or a column that holds one.
  func takesSpareHeight(_ item: Content) -> Bool {
    guard item.frame == nil, item.height == nil else { return false }
    guard case .column(let items) = item.kind else { return item.isOpenSpacer }
    return items.contains(where: takesSpareHeight)
  }

  /// Without its fill.
  func stack(_ stack: Content, of items: [Content], width: Double, height: Double?) throws
    -> Block
  {
    let padding = min(stack.padding, width / 2)
    func column(spare: Double) throws -> Block {
      try self.column(
        items, width: width - 2 * padding, spacing: stack.spacing, alignment: stack.alignment,
        spare: spare)
    }
    var flow: Block
    if case .row = stack.kind {
      flow = try row(
        items, width: width - 2 * padding, spacing: stack.spacing,
        alignment: stack.alignment ?? .center)
    } else {
      flow = try column(spare: 0)
      if let height, items.contains(where: takesSpareHeight) {
        flow = try column(spare: height - 2 * padding - flow.height)
      }
    }
    let framed = try framed(items, width: width)
    let natural = max(flow.height + 2 * padding, framed.height)
    var block = Block(height: height ?? natural)
    block.place(flow, at: Point(x: padding, y: padding))
    block.place(framed, at: .zero)
    let frame = Rect(x: 0, y: 0, width: width, height: block.height)
    if natural > frame.height + 0.01 {
      block = block.clipped(to: frame)
      block.overflows.append(.stack(needs: natural, has: frame.height))
    }
    return block
  }

  private func row(_ all: [Content], width: Double, spacing: Double, alignment: Text.Alignment)
    throws -> Block
  {
    let items = all.filter { $0.frame == nil }
    let spacing = min(spacing, width / Double(2 * max(1, items.count)))
    let widths = try shares(of: items, in: width - spacing * Double(max(0, items.count - 1)))
    let blocks = try zip(items, widths).map { item, width in
      if case .spacer = item.kind { return Block() }
      if case .divider = item.kind { return Block() }
      return try block(item, width: width, height: item.height, alignment: .leading)
    }
    var row = Block(height: blocks.map(\.height).max() ?? 0)
    var x = 0.0
    for (index, itemWidth) in widths.enumerated() {
      var block = blocks[index]
      // A divider stands upright, as high as the row.
      if case .divider = items[index].kind {
        block = try self.block(
          items[index], width: itemWidth, height: items[index].height ?? row.height,
          alignment: .leading)
      } else if case .toggle = items[index].kind,
        try itemWidth < naturalWidth(of: items[index]) - 0.01
      {
        block.elements[0].isSqueezed = true
      }
      let slack = row.height - block.height
      let y = alignment == .leading ? 0 : alignment == .center ? context.snapped(slack / 2) : slack
      row.place(
        block, at: context.mirrored(Rect(x: x, y: y, width: itemWidth, height: 0), in: width).origin
      )
      x += itemWidth + spacing
    }
    return row
  }

  /// Spare room goes to open spacers, or else to the items that stretch. Where room is short,
  /// those that stretch give it up first.
  private func shares(of items: [Content], in room: Double) throws -> [Double] {
    var widths = try items.map(naturalWidth)
    let spacers = items.indices.filter { items[$0].isOpenSpacer }
    let flexible = items.indices.filter { index in
      if case .divider = items[index].kind {
        false
      } else {
        items[index].stretches && items[index].width == nil
      }
    }
    let spare = room - widths.reduce(0, +)
    if spare >= 0 {
      let takers = spacers.isEmpty ? flexible : spacers
      for index in takers { widths[index] += spare / Double(takers.count) }
      return widths
    }
    // Narrow items keep their width, and wide ones share what is left equally.
    var left = max(0, flexible.reduce(spare) { $0 + widths[$1] })
    for (rank, index) in flexible.sorted(by: { widths[$0] < widths[$1] }).enumerated() {
      widths[index] = min(widths[index], left / Double(flexible.count - rank))
      left -= widths[index]
    }
    let total = widths.reduce(0, +)
    return total > room + 1e-9 ? widths.map { $0 * room / total } : widths
  }
}

extension Content {
  fileprivate var isOpenSpacer: Bool { if case .spacer(nil) = kind { true } else { false } }

  /// Whether the item takes whatever width it is offered.
  fileprivate var stretches: Bool {
    switch kind {
    case .image, .toggle, .spacer, .symbol, .spinner: false
    default: true
    }
  }
}
