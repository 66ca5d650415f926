/// The buttons, which are the last to give way: they are squeezed, and only then scroll.
struct ButtonSection: Section {
  let buttons: ButtonLayout
  let followsHeader: Bool
  let width: Double
  private let natural: Block

  init(_ buttons: ButtonLayout, followsHeader: Bool, width: Double) {
    self.buttons = buttons
    self.followsHeader = followsHeader
    self.width = width
    natural = buttons.block(followsHeader: followsHeader)
  }

  var naturalHeight: Double { natural.height }
  var layoutPriority: Int { 2 }
  var position: SectionPosition { buttons.options.staysAtBottom ? .bottom : .flowing }

  func block(within room: Double) -> Block {
    if room >= natural.height - 1e-9 { return natural }
    return buttons.block(followsHeader: followsHeader, maxHeight: room).scrolling(
      within: room, width: width)
  }
}
