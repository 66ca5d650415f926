import AlertShotSpec
import Testing

/// Combinations whose result a user can foresee.
struct ExpectationTests {
  private func pixel(_ image: RenderedImage, _ x: Double, _ y: Double) -> [UInt8] {
    Array(image.rgba()[((Int(y) * image.width + Int(x)) * 4)...].prefix(3))
  }

  @Test func aNumberSignDoesNotSilentlyCutAText() throws {
    let error = #expect(throws: AlertShotError.self) {
      try Spec("title: Order #1234 was cancelled")
    }
    #expect(error?.location?.column == 14)
    #expect(try Variant("title: Order # 1 of 2").texts() == ["Order"])
  }

  @Test(
    arguments: [
      ("{extends: ios26, tint: '#102030'}", "default", [0x10, 0x20, 0x30]),
      ("ios26", "destructive", [255, 56, 60]),
    ] as [(String, String, [UInt8])])
  func aPreferredCapsuleIsFilledWithTheTintOrTheWarning(style: String, role: String, color: [UInt8])
    throws
  {
    let variant = try Variant(
      smallDevice + "style: \(style)\nbuttons: [{title: Go, role: \(role), preferred: true}]")
    let frame = try variant.layout().elements[0].frame
    #expect(
      pixel(try variant.alert.render(on: variant.screen), frame.x + 30, frame.y + 24) == color)
  }

  @Test(arguments: ["menu", "trolley"], ["[1, 1]", "[-1, -1]"])
  func tiltLeavesNoGapAtADockedCardsEdges(transition: String, tilt: String) throws {
    let variant = try Variant(
      smallDevice + "style: plain\ntitle: Hi\ntransition: \(transition)\ntilt: \(tilt)")
    let card = try variant.layout().card
    let image = try variant.alert.render(on: variant.screen)
    for x in [0, card.maxX - 1] {
      for y in [transition == "menu" ? 0 : card.y + 12, 399] {
        #expect(pixel(image, x, y) == [255, 255, 255])
      }
    }
  }

  @Test(arguments: ["slide", "sheet", "trolley"])
  func aCardThatHasNotArrivedCastsNoShadow(transition: String) throws {
    let variant = try Variant(smallDevice + "style: adaptive\ntitle: Hi\ntransition: \(transition)")
    #expect(try variant.alert.frames(on: variant.screen)[0].rgba().allSatisfy { $0 == 255 })
  }

  @Test func fiveHugeButtonsStayOnALandscapeScreen() throws {
    let text = "title: Hi\ntextSize: ax5\norientation: landscape\nbuttons: [A, B, C, D, E]"
    let buttons = try Variant(text).layout().elements.filter { $0.role == .button }
    #expect(buttons.map(\.isTruncated) == Array(repeating: false, count: 5))
    #expect(
      buttons.allSatisfy {
        $0.lines[0].ink.y >= $0.frame.y && $0.lines[0].ink.maxY <= $0.frame.maxY
      })
  }

  @Test func aDividerInARowStandsUpright() throws {
    let parts = try Variant("content: [{row: [{switch: on}, divider, {label: A}]}]").layout()
      .elements
    #expect(parts[1].frame.height == 31)
    #expect(parts[1].frame.width < 1)
  }
}
