import AlertShotModel

/// Lays out free-form content.
struct ContentLayout {
  let context: LayoutContext
  /// Whether text grows with Dynamic Type. Inside a fixed frame it does not.
  var scalesText = true
  var depth = 0

  private var design: Design { context.design }

  /// The width that a card needs for `items` alone, with self-sizing ones wrapped at `limit`.
  func cardWidth(for items: [Content], limit: Double) throws -> Double {
    let framed = items.compactMap(\.frame).reduce(Rect.zero) { $0.union($1) }
    let flowing = try items.filter { $0.frame == nil }.map {
      try naturalWidth(of: $0) + 2 * design.header.inset
    }
    return max(framed.maxX + max(0, framed.x), min(limit, flowing.max() ?? 0))
  }

  /// The items with no frame, one under another.
  func column(_ items: [Content], width: Double, spacing: Double, alignment: Text.Alignment?) throws
    -> Block
  {
    var block = Block()
    for (index, item) in items.filter({ $0.frame == nil }).enumerated() {
      if index > 0 { block.height += context.snapped(spacing) }
      let itemWidth =
        item.stretches && item.width == nil ? width : min(width, try naturalWidth(of: item))
      let x = context.snapped(context.x(alignment ?? .center, slack: width - itemWidth))
      block.append(
        try self.block(
          item, width: itemWidth, height: item.height, alignment: alignment ?? .center), x: x)
    }
    return block
  }

  /// The items that have a frame. The block's height is their lowest edge.
  func framed(_ items: [Content], width: Double) throws -> Block {
    var block = Block()
    var inner = self
    inner.scalesText = false
    for item in items {
      guard let frame = item.frame.map({ context.mirrored($0, in: width) }) else { continue }
      block.place(
        try inner.block(item, width: frame.width, height: frame.height, alignment: .leading),
        at: frame.origin)
      block.height = max(block.height, frame.maxY)
      block.reachesCorners = true
    }
    return block
  }

  private func block(_ item: Content, width: Double, height: Double?, alignment: Text.Alignment)
    throws -> Block
  {
    func drawing(_ role: Inspection.Role, height natural: Double, marks: (Rect) -> [Mark]) -> Block
    {
      let frame = Rect(x: 0, y: 0, width: width, height: height ?? natural)
      var block = Block(height: frame.height)
      block.add(role, frame: frame, marks: marks(frame))
      return block
    }
    switch item.kind {
    case .label(let text):
      return try label(text, alignment: alignment).wrapped(width: width, height: height)
        .block(.label, width: width, height: height)
    case .image(let image):
      return drawing(.image, height: context.snapped(width * image.size.height / image.size.width))
      { frame in
        let fitted = frame.fitting(image.size)
        let clip = item.cornerRadius.map {
          RoundedRect(fitted, radius: $0, curve: .continuous).path
        }
        return [.group([.picture(.image(image), in: fitted)], clip: clip)]
      }
    case .toggle(let isOn):
      return drawing(.toggle, height: LayoutContext.switchSize.height) {
        context.toggle(isOn: isOn, in: $0.fitting(LayoutContext.switchSize), color: item.color)
      }
    case .divider:
      return drawing(.separator, height: context.separatorWidth) {
        [.fill(Path($0), context.rgba(item.color ?? design.separator.color))]
      }
    case .progress(let fraction):
      return drawing(.progress, height: 4) {
        context.progressBar(fraction, in: $0, color: item.color)
      }
    case .button(let button):
      let face = try face(button)
      let size = Size(
        width: width, height: height ?? max(button.fill == nil ? 30 : 44, face.label.lineHeight + 8)
      )
      return face.block(size: size, cornerRadius: item.cornerRadius ?? 8)
    case .spacer(let length):
      return Block(height: height ?? length ?? 0)
    case .row(let items), .column(let items):
      return try nested().stack(item, of: items, width: width, height: height)
    }
  }

  private func stack(_ stack: Content, of items: [Content], width: Double, height: Double?) throws
    -> Block
  {
    let padding = min(stack.padding, width / 2)
    let flow =
      if case .row = stack.kind {
        try row(
          items, width: width - 2 * padding, spacing: stack.spacing,
          alignment: stack.alignment ?? .center)
      } else {
        try column(
          items, width: width - 2 * padding, spacing: stack.spacing, alignment: stack.alignment)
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
    block.underlay(
      RoundedRect(frame, radius: stack.cornerRadius ?? 0), context.rgba(stack.color ?? .clear))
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
    let spacers = items.indices.filter {
      if case .spacer(nil) = items[$0].kind { true } else { false }
    }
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

  private func naturalWidth(of item: Content) throws -> Double {
    if let width = item.width { return width }
    switch item.kind {
    case .label(let text): return try label(text, alignment: .leading).width
    case .image(let image):
      return item.height.map { $0 * image.size.width / image.size.height } ?? image.size.width
        * context.pixel
    case .toggle: return LayoutContext.switchSize.width
    case .divider: return context.separatorWidth
    case .progress: return 120
    case .button(let button): return try face(button).label.width + 2 * design.buttons.padding
    case .spacer(let length): return length ?? 0
    case .row(let items), .column(let items):
      let inner = try nested()
      let widths = try items.filter { $0.frame == nil }.map(inner.naturalWidth)
      let flow =
        if case .row = item.kind {
          widths.reduce(0, +) + item.spacing * Double(max(0, widths.count - 1))
        } else {
          widths.max() ?? 0
        }
      return max(flow + 2 * item.padding, items.compactMap(\.frame?.maxX).max() ?? 0)
    }
  }

  private func nested() throws -> ContentLayout {
    guard depth < Limits.nesting else {
      throw AlertShotError("this content is past the limit of nesting 32 deep; flatten it")
    }
    return ContentLayout(context: context, scalesText: scalesText, depth: depth + 1)
  }

  private func textStyle(color: Color?, alignment: Text.Alignment) -> TextStyle {
    var style = TextStyle(
      17, lineHeight: 22, color: color, alignment: alignment,
      scaling: scalesText ? design.title.scaling ?? .body : .fixed)
    style.font.files = design.title.font.files
    return style
  }

  private func label(_ text: Text, alignment: Text.Alignment) throws -> Label {
    try context.label(text, style: textStyle(color: design.title.color, alignment: alignment))
  }

  private func face(_ button: Button) throws -> ButtonFace {
    let style = textStyle(color: button.fill == nil ? design.tint : .white, alignment: .center)
    return try ButtonFace(
      button, isPreferred: button.isPreferred, text: style, fill: .clear, context: context)
  }
}

extension Content {
  /// Whether the item takes whatever width it is offered.
  fileprivate var stretches: Bool {
    switch kind {
    case .image, .toggle, .spacer: false
    default: true
    }
  }
}
