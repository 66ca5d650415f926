/// The buttons, which are the last to give way: they are squeezed, and only then scroll.
struct ButtonSection: Section {
  let buttons: ButtonLayout
  let followsHeader: Bool
  let width: Double
  let naturalHeight: Double

  init(_ buttons: ButtonLayout, followsHeader: Bool, width: Double) {
    self.buttons = buttons
    self.followsHeader = followsHeader
    self.width = width
    naturalHeight = buttons.block(followsHeader: followsHeader).height
  }

  var firmness: Int { 2 }
  var position: SectionPosition { buttons.habits.staysAtBottom ? .bottom : .flowing }

  func block(within room: Double) -> Block {
    buttons.block(followsHeader: followsHeader, maxHeight: room).scrolling(
      within: room, width: width)
  }
}
