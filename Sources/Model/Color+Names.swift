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
    ("systemMint", Color(hex: 0x00C7BE, dark: 0x63E6E2)),
    ("systemCyan", Color(hex: 0x32ADE6, dark: 0x64D2FF)),
    ("systemBrown", Color(hex: 0xA2845E, dark: 0xAC8E68)),
    ("systemGray2", Color(hex: 0xAEAEB2, dark: 0x636366)),
    ("systemGray3", Color(hex: 0xC7C7CC, dark: 0x48484A)),
    ("systemGray4", Color(hex: 0xD1D1D6, dark: 0x3A3A3C)),
    ("systemGray5", Color(hex: 0xE5E5EA, dark: 0x2C2C2E)),
    ("systemGray6", Color(hex: 0xF2F2F7, dark: 0x1C1C1E)),
    ("quaternaryLabel", translucent(0x3C3C43, 0.18, dark: 0xEBEBF5, 0.16)),
    ("placeholderText", .tertiaryLabel),
    ("darkText", .black),
    ("lightText", .white.opacity(0.6)),
    ("link", Color(hex: 0x007AFF, dark: 0x0984FF)),
    ("tintColor", .systemBlue),
    ("separator", translucent(0x3C3C43, 0.29, dark: 0x545458, 0.6)),
    ("opaqueSeparator", Color(hex: 0xC6C6C8, dark: 0x38383A)),
    ("systemFill", translucent(0x787880, 0.2, dark: 0x787880, 0.36)),
    ("secondarySystemFill", translucent(0x787880, 0.16, dark: 0x787880, 0.32)),
    ("tertiarySystemFill", translucent(0x767680, 0.12, dark: 0x767680, 0.24)),
    ("quaternarySystemFill", translucent(0x747480, 0.08, dark: 0x767680, 0.18)),
    ("secondarySystemBackground", Color(hex: 0xF2F2F7, dark: 0x1C1C1E)),
    ("tertiarySystemBackground", Color(hex: 0xFFFFFF, dark: 0x2C2C2E)),
    ("systemGroupedBackground", .groupedBackground),
    ("groupTableViewBackground", .groupedBackground),
    ("secondarySystemGroupedBackground", .groupedCell),
    ("tertiarySystemGroupedBackground", Color(hex: 0xF2F2F7, dark: 0x2C2C2E)),
  ]

  package static let groupedBackground: Color = Color(hex: 0xF2F2F7, dark: 0x000000)
  package static let groupedCell: Color = Color(hex: 0xFFFFFF, dark: 0x1C1C1E)

  /// Makes the colour that UIKit has under a name, such as `systemMint` or `separator`.
  public init?(named typed: String) {
    let name = Suggestion.match(typed, in: Self.named.map(\.name))
    guard let entry = Self.named.first(where: { $0.name == name }) else { return nil }
    self = entry.color
  }

  private static func translucent(
    _ light: UInt32, _ lightAlpha: Double, dark: UInt32, _ darkAlpha: Double
  ) -> Color {
    Color(RGBA(hex: light, alpha: lightAlpha), dark: RGBA(hex: dark, alpha: darkAlpha))
  }

  /// Whether this is one of the named colours, at any opacity.
  package var isNamed: Bool { Self.named.contains { $0.color.opacity(0) == opacity(0) } }
}
