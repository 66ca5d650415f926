/// The tile above a prompt's title in iOS 26, with the badge that stands for privacy. The camera's
/// is measured. The other symbols and colours are ours.
struct PromptIcon {
  static let height = 89.0

  private static let tile = Rect(x: 26, y: 20, width: 64, height: 64)
  private static let badge = Rect(x: 66, y: 60, width: 29, height: 29)

  /// Each from its top to its bottom.
  private static let gray: [UInt32] = [0xB2B3B7, 0x8E8F93]
  private static let blue: [UInt32] = [0x52A9F8, 0x0A88F7]
  private static let orange: [UInt32] = [0xFFAB55, 0xFF8D28]
  private static let red: [UInt32] = [0xFF6B6E, 0xFF383C]
  private static let green: [UInt32] = [0x63DB7F, 0x34C759]

  private static let looks: [Permission: (symbol: String, colors: [UInt32])] = [
    .camera: ("video.fill", gray),
    .microphone: ("mic.fill", orange),
    .photos: ("photo.fill", blue),
    .photosAdd: ("photo.fill", blue),
    .contacts: ("person.crop.circle.fill", gray),
    .calendars: ("calendar", red),
    .reminders: ("checklist", orange),
    .tracking: ("arrow.triangle.2.circlepath", orange),
    .bluetooth: ("bluetooth", blue),
    .localNetwork: ("network", blue),
    .faceID: ("faceid", green),
    .motion: ("figure.walk", green),
    .speech: ("waveform", gray),
  ]

  /// `nil` for a prompt that has none.
  static func block(for permission: Permission, context: LayoutContext, width: Double) throws
    -> Block?
  {
    guard context.design.system == .glass, let look = looks[permission] else { return nil }
    let tile = context.mirrored(tile, in: width)
    let badge = context.mirrored(badge, in: width)
    var block = Block(height: height)
    block.add(
      .icon, frame: tile.union(badge),
      marks: try marks(look.symbol, in: tile, colors: look.colors)
        + marks("hand.raised.fill", in: badge, colors: blue))
    return block
  }

  private static func marks(_ symbol: String, in frame: Rect, colors: [UInt32]) throws -> [Mark] {
    let shape = RoundedRect(frame, radius: 0.265 * frame.width, curve: .continuous)
    return [
      .gradient(
        shape.path, LinearGradient(colors.map { RGBA(hex: $0) }, degrees: 180, across: frame)),
      .stroke(shape.inset(by: 0.4).path, RGBA(white: 1, alpha: 0.25), width: 0.8),
      try .symbol(symbol, in: frame.inset(by: 0.17 * frame.width), color: RGBA(white: 0.97)),
    ]
  }
}
