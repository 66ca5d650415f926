import AlertShotKit
import AlertShotTestSupport
import Testing

@Suite struct CalloutTests {
  private func target(_ name: String, in alert: Alert, on screen: Screen = Screen()) throws
    -> Inspection.Element
  {
    var alert = alert
    alert.callouts = [.ring(at: name)]
    let layout = try alert.inspect(on: screen)
    return layout.elements[try #require(layout[.callout].first?.target)]
  }

  private let form = Alert(
    title: "Delete", message: "Really?",
    content: [.toggle(isOn: true), .label("Keep a copy"), .toggle(isOn: false)],
    fields: [TextField(placeholder: "Name", text: "Ada"), TextField(placeholder: "Reason")],
    buttons: [.cancel("Don’t Delete…"), .destructive("Delete"), .preferred("Later")])

  @Test(arguments: [
    ("Delete", "button Delete"), ("title", "title Delete"), ("really?", "message Really?"),
    ("Don't Delete...", "button Don’t Delete…"), ("cancel", "button Don’t Delete…"),
    ("destructive", "button Delete"), ("preferred", "button Later"), ("Name", "field Ada"),
    ("field 2", "field Reason"), ("button 2", "button Later"), ("Keep a copy", "label Keep a copy"),
  ])
  func anElementIsNamedByItsWordsOrItsRole(name: String, wanted: String) throws {
    let element = try target(name, in: form)
    #expect("\(element.role) \(element.text ?? "")" == wanted)
  }

  @Test func aButtonKeepsItsNumberInARowAndInAStack() throws {
    for textSize in [TextSize.l, .ax5] {
      let button = try target("button 1", in: .sample(), on: Screen(textSize: textSize))
      #expect(button.text == "Delete")
    }
  }

  @Test(arguments: [
    ("Latter", "the alert has no element 'Latter'; did you mean 'Later'?"),
    ("field 3", "the alert has no element 'field 3'; did you mean 'field'?"),
  ])
  func anUnknownNameIsAnError(name: String, message: String) {
    let error = #expect(throws: AlertShotError.self) { try target(name, in: form) }
    #expect(error?.message == message)
  }

  @Test func oneWhoseElementIsOutOfSightIsReported() throws {
    var alert = Alert(buttons: (1...40).map { "Choice \($0)" })
    alert.callouts = [.label("Last", at: "Choice 40")]
    let layout = try alert.inspect()
    #expect(layout[.callout].isEmpty)
    #expect(
      layout.diagnostics.last?.message
        == "the callout at 'Choice 40' is left out, since its element is out of sight; shorten the alert"
    )
  }

  @Test func oneWithNoRoomIsReported() throws {
    var alert = Alert.sample()
    alert.callouts = [.label(String(repeating: "word ", count: 400), at: "Delete")]
    let layout = try alert.inspect()
    #expect(layout[.callout].isEmpty)
    #expect(layout.rules == [.contentOverflow])
  }

  @Test func theyMirrorWithTheLanguage() throws {
    var alert = Alert.sample()
    alert.callouts = [.number(1, at: "cancel"), .label("Tap here", at: "Delete")]
    let left = try alert.inspect()[.callout]
    let right = try alert.inspect(on: Screen(locale: "ar"))[.callout]
    #expect(left.count == 2)
    for (one, other) in zip(left, right) {
      #expect(one.frame.x.isNear(393 - other.frame.maxX, within: 0.5))
      #expect(one.frame.y.isNear(other.frame.y))
    }
  }

  @Test(arguments: [Transition.system, .menu, .trolley])
  func theyComeAndGoWithTheCard(transition: Transition) throws {
    var alert = Alert.sample(transition: transition)
    alert.card.width = transition == .menu ? 200 : nil
    alert.callouts = [.ring(at: "Delete", color: Color(hex: 0x00FF00))]
    func isRinged(_ frame: RenderedImage?) -> Bool {
      frame?.pixels.bounds(of: [0, 255, 0], within: 60).isEmpty == false
    }
    let frames = try alert.frames(.cycle, fps: 2, on: .small)
    #expect(!isRinged(frames.first))
    #expect(isRinged(frames[2]))
    #expect(!isRinged(frames.last))
  }

  @Test func altTextDescribesThem() throws {
    var alert = form
    alert.callouts = [.ring(at: "title"), .number(2, at: "Reason"), .label("Tap", at: "Later")]
    #expect(
      try alert.inspect().alt
        == "An alert titled “Delete” that says “Really?” and “Keep a copy”, with a switch, a switch, "
        + "a text field that shows “Ada”, a text field that shows “Reason” and the buttons “Delete”, "
        + "“Later” and “Don’t Delete…”. A ring marks the title. The number 2 marks the “Reason” text "
        + "field. An arrow labelled “Tap” points at the “Later” button.")
  }
}
