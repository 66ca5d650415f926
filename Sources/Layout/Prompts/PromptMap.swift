/// The map in a prompt for the location, with the user's dot and the switch for precision. It is
/// measured in iOS 18, where it spans the card. Its inset form for iOS 26 is ours.
struct PromptMap {
  /// The words on its switch.
  static let label = Text(system: SystemWord("preciseOn"))

  private static let fullHeight = 180.0
  private static let leastHeight = 90.0

  let context: LayoutContext
  let width: Double

  /// `nil` if `room` is too low for it.
  func block(within room: Double) throws -> Block? {
    let isInset = context.design.system == .glass
    let inset = isInset ? min(context.design.buttons.inset, width / 4) : 0
    let height = min(Self.fullHeight, context.snappedDown(room - inset))
    guard height >= Self.leastHeight else { return nil }
    let frame = Rect(x: inset, y: 0, width: width - 2 * inset, height: height)
    let outline = RoundedRect(frame, radius: isInset ? 24 : 0, curve: .continuous)
    let town = Mark.group(Town.marks(in: context.screen.appearance), offset: frame.center)
    let ground = Mark.fill(outline, Town.ground[context.screen.appearance])
    var block = Block(height: height + inset)
    block.add(
      .map, frame: frame,
      marks: [ground, .group([town], clip: outline.path)] + dot(at: frame.center))
    try addSwitch(to: &block, in: frame.inset(by: isInset ? 10 : 8))
    return block
  }

  private var tint: Color { .systemBlue }

  private func dot(at center: Point) -> [Mark] {
    let discs = [(12.0, RGBA(white: 0, alpha: 0.08)), (11, .white), (8, context.rgba(tint))]
    return discs.map { radius, color in
      .fill(RoundedRect(Rect(enclosing: [center]).inset(by: -radius), radius: radius), color)
    }
  }

  private func addSwitch(to block: inout Block, in area: Rect) throws {
    let height = 24.0
    let label = try context.label(
      Self.label,
      style: TextStyle(13, .semibold, color: tint, alignment: .leading, scaling: .fixed)
    ).fitted(width: area.width - 33, height: height, minimumScale: 0.7)
    let capsule = Rect(x: 0, y: 0, width: label.width + 33, height: height)
    let arrow = context.mirrored(Rect(x: 7, y: 6, width: 12, height: 12), in: capsule.width)
    var control = Block()
    control.place(
      label.block(.label, width: label.width, height: height),
      at: Point(x: context.isRightToLeft ? 9 : 24, y: 0))
    control.marks.append(try .symbol("location.fill", in: arrow, color: context.rgba(tint)))
    control.underlay(RoundedRect(capsule, radius: height), context.rgba(.groupedCell))
    block.place(control, at: area.origin + context.mirrored(capsule, in: area.width).origin)
  }
}
