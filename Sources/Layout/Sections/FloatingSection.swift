/// What has a place of its own on the card: framed content, or the close button.
struct FloatingSection: Section {
  let content: Block
  /// The body's width, if the content is cut to the body.
  var clipWidth: Double?

  var naturalHeight: Double { 0 }
  var layoutPriority: Int { 0 }
  var position: SectionPosition { .floating }

  func block(within room: Double) -> Block {
    guard let clipWidth, !content.marks.isEmpty else { return content }
    return content.clipped(to: Rect(x: 0, y: 0, width: clipWidth, height: max(0, room)))
  }
}
