/// One variant, laid out: all that the painter needs, in screen points, with no pixels yet.
package struct Scene: Sendable {
  /// A surface that shows the screen behind it through a filter, with a colour laid over that.
  struct Glass {
    let filter: Material
    let tint: RGBA
    let outline: Path
  }

  package let screen: Screen
  package let styleName: String
  /// The resting frame; for a sheet, that of the main group.
  package let card: Rect
  package let stage: Stage
  /// All that the card paints, its shadow included.
  package let paintedBounds: Rect
  package let elements: [Inspection.Element]
  package let diagnostics: [Diagnostic]
  /// The card is painted in this order: its shadows, the screen through its material, its marks.
  let shadows: [Mark]
  let material: Glass?
  let marks: [Mark]
  /// The card's surface as one colour.
  let surfaceColor: RGBA
  let cornerRadius: Double
  let overlay: Overlay
  let transition: Transition
  let tilt: Tilt
  let drag: Drag

  package func timeline(_ phase: Phase, hold: Double = Timeline.defaultHold) throws -> Timeline {
    try Timeline(transition, phase: phase, stage: stage, tilt: tilt, drag: drag, hold: hold)
  }

  /// The part of the card that a finding is about.
  package func frame(of diagnostic: Diagnostic) -> Rect {
    elements.first {
      diagnostic.message.hasPrefix($0.role.phrase(text: $0.text ?? ""))
        || ($0.key ?? "") == diagnostic.key
    }?
    .frame ?? card
  }

  /// The alert's words in reading order, for alt text.
  package var words: String {
    elements.compactMap(\.text).filter { !$0.isEmpty }.joined(separator: " / ")
  }
}
