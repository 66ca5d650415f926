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

  func block(_ item: Content, width: Double, height: Double?, alignment: Text.Alignment)
    throws -> Block
  {
    func drawing(_ role: Inspection.Role, height natural: Double, marks: (Rect) throws -> [Mark])
      rethrows -> Block
    {
      let frame = Rect(x: 0, y: 0, width: width, height: height ?? natural)
      var block = Block(height: frame.height)
      block.add(role, frame: frame, marks: try marks(frame))
      return block
    }
    let color = context.own(item.color)
    switch item.kind {
    case .label(let text):
      return try label(text, alignment: alignment).wrapped(width: width, height: height)
        .block(.label, width: width, height: height)
    case .image(let chosen):
      let image = context.image(chosen)
      return drawing(.image, height: context.snapped(width * image.size.height / image.size.width))
      { frame in
        let fitted = frame.fitting(image.size)
        let clip = item.cornerRadius.map {
          RoundedRect(fitted, radius: $0, curve: .continuous).path
        }
        let paint = image.isTemplate ? color ?? design.tint : color
        let tint = paint.map(context.rgba)
        return [
          .group(
            [.picture(.image(image, recoloring: tint.map { .filling($0) }), in: fitted)], clip: clip
          )
        ]
      }
    case .toggle(let isOn):
      return drawing(.toggle, height: LayoutContext.switchSize.height) {
        context.toggle(isOn: isOn, in: $0.fitting(LayoutContext.switchSize), color: color)
      }
    case .divider:
      return drawing(.separator, height: context.separatorWidth) {
        [context.fill(Path($0), color ?? design.separator.color, across: $0)]
      }
    case .progress(let fraction):
      return drawing(.progress, height: 4) {
        context.progressBar(fraction, in: $0, color: color)
      }
    case .symbol(let name):
      return try drawing(.icon, height: width) {
        [try context.symbol(name, in: $0, color: color ?? design.title.color ?? .label)]
      }
    case .spinner:
      return drawing(.spinner, height: width) { [context.spinner(in: $0, color: color)] }
    case .slider(let fraction):
      return drawing(.slider, height: LayoutContext.sliderHeight) {
        context.slider(fraction, in: $0, color: color)
      }
    case .field(let field):
      return try FieldLayout(context: context, cardWidth: width, isLoose: true, fixedHeight: height)
        .block(of: field, hasCaret: item.hasCaret)
    case .button(let button):
      let face = try face(button)
      let isBare = button.fill == nil && button.border?.width ?? 0 == 0
      let size = Size(
        width: width, height: height ?? max(isBare ? 30 : 44, face.label.lineHeight + 8))
      return face.block(size: size, cornerRadius: item.cornerRadius ?? 8)
    case .spacer(let length):
      return Block(height: height ?? length ?? 0)
    case .row(let items), .column(let items):
      var block = try nested(on: item.color).stack(item, of: items, width: width, height: height)
      let frame = Rect(x: 0, y: 0, width: width, height: block.height)
      block.underlay(
        RoundedRect(frame, radius: item.cornerRadius ?? 0), color ?? .clear, in: context)
      return block
    }
  }

  func naturalWidth(of item: Content) throws -> Double {
    if let width = item.width { return width }
    switch item.kind {
    case .label(let text): return try label(text, alignment: .leading).width
    case .image(let chosen):
      let image = context.image(chosen)
      let pixel = image.scale.map { 1 / $0 } ?? context.pixel
      return item.height.map { $0 * image.size.width / image.size.height } ?? image.size.width
        * pixel
    case .toggle: return LayoutContext.switchSize.width
    case .divider: return context.separatorWidth
    case .progress, .slider, .field: return 120
    case .symbol:
      let scaling = scalesText ? design.title.scaling ?? .body : .fixed
      return item.height ?? context.snapped(22 * scaling.sizeFactor(at: context.screen.textSize))
    case .spinner: return item.height ?? LayoutContext.spinnerSide
    case .button(let button): return try face(button).width + 2 * design.buttons.padding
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

  private func nested(on fill: Color? = nil) throws -> ContentLayout {
    guard depth < Limits.nesting else {
      throw AlertShotError(
        .pastLimit, "this content is past the limit of nesting 32 deep; flatten it")
    }
    let inner = context.on(context.own(fill) ?? .clear)
    return ContentLayout(context: inner, scalesText: scalesText, depth: depth + 1)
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
