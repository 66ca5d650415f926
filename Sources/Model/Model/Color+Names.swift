extension Color {
  /// UIKit's names, with its values.
  package static let named: [(name: String, color: Color)] = [
    ("clear", .clear),
    ("transparent", .clear),
    ("black", .black),
    ("white", .white),
    ("gray", Color(white: 0.5)),
    ("grey", Color(white: 0.5)),
    ("lightGray", Color(white: 2.0 / 3)),
    ("darkGray", Color(white: 1.0 / 3)),
    ("red", Color(hex: 0xFF0000)),
    ("green", Color(hex: 0x00FF00)),
    ("blue", Color(hex: 0x0000FF)),
    ("cyan", Color(hex: 0x00FFFF)),
    ("magenta", Color(hex: 0xFF00FF)),
    ("yellow", Color(hex: 0xFFFF00)),
    ("orange", Color(hex: 0xFF8000)),
    ("purple", Color(hex: 0x800080)),
    ("brown", Color(hex: 0x996633)),
    ("label", .label),
    ("secondaryLabel", .secondaryLabel),
    ("tertiaryLabel", .tertiaryLabel),
    ("systemBackground", .systemBackground),
    ("systemBlue", .systemBlue),
    ("systemRed", .systemRed),
    ("systemGreen", .systemGreen),
    ("systemGray", Color(hex: 0x8E8E93)),
    ("systemOrange", Color(hex: 0xFF9500, dark: 0xFF9F0A)),
    ("systemYellow", Color(hex: 0xFFCC00, dark: 0xFFD60A)),
    ("systemPink", Color(hex: 0xFF2D55, dark: 0xFF375F)),
    ("systemPurple", Color(hex: 0xAF52DE, dark: 0xBF5AF2)),
    ("systemIndigo", Color(hex: 0x5856D6, dark: 0x5E5CE6)),
    ("systemTeal", Color(hex: 0x30B0C7, dark: 0x40C8E0)),
  ]

  /// Whether this is one of the named colours, at any opacity.
  package var isNamed: Bool { Self.named.contains { $0.color.opacity(0) == opacity(0) } }
}
