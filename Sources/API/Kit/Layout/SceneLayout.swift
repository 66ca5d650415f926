extension Scene {
  /// Lays out an alert on a screen.
  package init(_ alert: Alert, on screen: Screen) throws {
    self = try SceneLayout(alert, on: screen).scene()
  }
}

/// Puts the card's body on its surface, and the card on the screen.
private struct SceneLayout {
  let alert: Alert
  let context: LayoutContext
  let placement: CardPlacement
  let transition: Transition

  private var design: Design { context.design }
  private var card: Card { placement.card }
  private var overlay: Overlay { alert.overlay ?? design.overlay }
  private var fill: RGBA { context.rgba(card.fill ?? .clear) }
  /// An opaque fill would hide it.
  private var material: Material? { fill.alpha < 1 ? design.material : nil }

  init(_ alert: Alert, on screen: Screen) throws {
    try screen.validate()
    try alert.validate()
    let context = try LayoutContext(alert, on: screen)
    let design = context.design
    transition = alert.transition ?? design.transition
    // A docked card meets the screen's edges, so it is square unless the alert says otherwise.
    let docked = Card(cornerRadius: transition.dock == nil ? nil : 0)
    placement = CardPlacement(
      context: context, card: design.card.merging(docked).merging(alert.card), own: alert.card,
      dock: transition.dock)
    self.alert = alert
    self.context = context
  }

  func scene() throws -> Scene {
    var frame = try placement.columns(contentWidth: contentWidth)
    let padding = placement.padding
    let body = try CardBody(
      alert, context: context, width: max(1, frame.width - padding.left - padding.right),
      dock: transition.dock)
    let natural = body.naturalHeight + padding.top + padding.bottom
    let cancelHeight = min(body.buttons.rowHeight, context.snapped(placement.maxHeight / 4))
    let gap = natural > 0 ? CardPlacement.verticalMargin : 0
    let below = body.buttons.detachedCancel == nil ? 0 : gap + cancelHeight
    let room = context.snappedUp(placement.maxHeight - below)
    let least =
      natural > 0 || below > 0 ? design.fit.minimumHeight : max(design.fit.minimumHeight, 44)
    let height = placement.fixedHeight.map(context.snapped) ?? min(max(natural, least), room)
    let rows = placement.rows(height: height + below)
    (frame.y, frame.height) = (rows.y, rows.height - below)

    let inner = frame.inset(by: padding)
    var whole = surface(
      frame, fill: fill, material: material,
      holding: body.block(height: inner.height, pinsButtons: transition.dock != .side),
      at: inner.origin)
    var shapes = [frame]
    if let cancel = body.buttons.detachedCancel {
      let cancelFrame = Rect(
        x: frame.x, y: frame.maxY + gap, width: frame.width, height: cancelHeight)
      let fill = context.rgba(design.buttons.cancelCard ?? .clear)
      let face = cancel.block(size: cancelFrame.size, cornerRadius: 0)
      whole.place(
        surface(cancelFrame, fill: fill, material: nil, holding: face, at: cancelFrame.origin),
        at: .zero)
      shapes.append(cancelFrame)
    }
    let bounds = shapes.reduce(Rect.zero) { $0.union($1) }
    let shadows = shapes.flatMap(shadow)
    let shadowBounds = card.shadow.map {
      shape(bounds).shadowBounds(sigma: $0.radius, offset: $0.offset)
    }
    return Scene(
      screen: context.screen, styleName: alert.style.name, card: frame,
      stage: Stage(
        screen: context.screen.bounds, card: bounds, isRightToLeft: context.isRightToLeft),
      paintedBounds: shadows.isEmpty ? bounds : bounds.union(shadowBounds ?? .zero),
      elements: whole.elements, diagnostics: diagnostics(of: whole, bounds: bounds),
      shadows: shadows,
      material: material.map { Scene.Glass(filter: $0, tint: fill, outline: shape(frame).path) },
      marks: whole.marks, surfaceColor: fill.over(colorBehind(material: material)),
      cornerRadius: shape(frame).radius,
      overlay: overlay, transition: transition,
      tilt: alert.tilt, drag: alert.drag)
  }

  private func contentWidth(limit: Double) throws -> Double? {
    let hasOnlyContent =
      (alert.title ?? alert.message) == nil && alert.buttons.isEmpty && alert.fields.isEmpty
    guard design.fit.hugsContent, hasOnlyContent, !alert.content.isEmpty else { return nil }
    return max(44, try ContentLayout(context: context).cardWidth(for: alert.content, limit: limit))
  }

  private func shape(_ frame: Rect) -> RoundedRect {
    RoundedRect(frame, radius: card.cornerRadius ?? 0, curve: card.cornerCurve ?? .circular)
  }

  private func shadow(under frame: Rect) -> [Mark] {
    guard let shadow = card.shadow, shadow.opacity > 0 else { return [] }
    let shape = shape(frame)
    let mark = shape.shadow(
      sigma: shadow.radius, offset: shadow.offset,
      color: context.rgba(shadow.color).faded(to: shadow.opacity))
    // The shadow must not show through a translucent card. Under a solid one, leaving out most of
    // the middle only saves work.
    let hole =
      fill.alpha < 1 && material == nil ? shape.path : Path(frame.inset(by: shape.radius / 2 + 1))
    let around = frame.union(shape.shadowBounds(sigma: shadow.radius, offset: shadow.offset))
    return [.group([mark], clip: Path(Path(around).segments + hole.segments))]
  }

  private func surface(
    _ frame: Rect, fill: RGBA, material: Material?, holding body: Block, at origin: Point
  ) -> Block {
    let shape = shape(frame)
    var block = Block()
    block.place(body, at: origin)
    if body.reachesCorners { block.marks = [.group(block.marks, clip: shape.path)] }
    // A material carries the fill as its tint.
    if material == nil { block.underlay(shape, fill) } else { block.setBacking(fill) }
    if let border = card.border, border.width > 0 {
      let width = min(border.width, frame.width / 2, frame.height / 2)
      block.marks.append(
        .stroke(shape.inset(by: width / 2).path, context.rgba(border.color), width: width))
    }
    block.setBacking(colorBehind(material: material))
    return block
  }

  /// Contrast is judged without pixels: a picture, and whatever lies behind a material, counts as
  /// the system background.
  private func colorBehind(material: Material?) -> RGBA {
    var screen = context.rgba(.systemBackground)
    if material == nil, case .color(let color) = context.screen.background {
      screen = context.rgba(color).over(screen)
    }
    let dimmed = overlay.flatColor(in: context.screen.appearance).over(screen)
    return material?.color(over: dimmed, in: context.screen.appearance) ?? dimmed
  }

  private func diagnostics(of block: Block, bounds: Rect) -> [Diagnostic] {
    var found = block.diagnostics
    let visible = bounds.intersection(context.screen.bounds)
    if visible.width < bounds.width - 0.01 || visible.height < bounds.height - 0.01 {
      found.append(
        Diagnostic(
          .contentOverflow, "part of the card lies off the screen; move it or make it smaller"))
    }
    for element in block.elements {
      guard let color = element.color, let text = element.text, !text.isEmpty else { continue }
      let ratio = color.over(element.backing).contrast(with: element.backing)
      guard ratio < design.minimumContrast else { continue }
      let message =
        "\(element.role.phrase(text: text)) has a contrast of \(ratio.text()):1 on \(element.backing.hexText), "
        + "under \(design.minimumContrast.text()):1; change its colour"
      found.append(Diagnostic(.lowContrast, message, key: element.key, at: element.location))
    }
    var seen: Set<Diagnostic> = []
    return found.filter { seen.insert($0).inserted }
  }
}

extension Overlay {
  /// The overlay at full strength as one colour, leaving its blur aside.
  func flatColor(in appearance: Appearance) -> RGBA {
    color[appearance].over(blur?.tint ?? .clear).faded(to: opacity)
  }
}
