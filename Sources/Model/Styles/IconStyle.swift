/// The look and the place of an alert's icon. The defaults are ours.
package struct IconStyle: Hashable, Sendable {
  package enum Placement: String, CaseIterable, Sendable {
    /// Above the texts, and aligned as they are.
    case top
    /// Beside the texts, where it grows with them.
    case leading
  }

  /// What the alert's own icon is laid over.
  package var base: Icon = Icon(size: 48)
  package var placement: Placement = .top
  /// Above an icon that does not overhang.
  package var top: Double = 20
  /// Between it and the box of the first text.
  package var gap: Double = 12
  /// The width of a ring of the card's own surface, round a fill that overhangs.
  package var rim: Double = 0

  package init() {}
}
