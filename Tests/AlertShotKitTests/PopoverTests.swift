import AlertShotKit
import AlertShotTestSupport
import Testing

@Suite struct PopoverTests {
  private let phone = Screen(device: .iPhone17Pro)

  private func sheet(
    _ style: Style = .ios26, title: String? = nil,
    at anchor: Rect = Rect(x: 181, y: 333, width: 40, height: 40)
  ) -> Alert {
    var alert = Alert(
      title: title, buttons: ["Newest", "Oldest", "Name", "Longest", .cancel("Cancel")],
      style: style, kind: .sheet)
    alert.anchor = anchor
    return alert
  }

  @Test func itLiesAsInAScreenshot() throws {
    let layout = try sheet().inspect(on: phone)
    #expect(layout.card.isNear(81, 72, 240, 248))
    #expect(layout[.button].map(\.text) == ["Newest", "Oldest", "Name", "Longest"])
    #expect(layout[.button][0].frame.isNear(97, 88, 208, 48))
    #expect(layout.scene.stage.card.maxY.isNear(333))
  }

  @Test(arguments: [("Choose", 40.33), ("You will not receive phone calls or messages", 38.33)])
  func buttonsStartTwentyTwoBelowTheText(title: String, first: Double) throws {
    let layout = try sheet(title: title).inspect(on: phone)
    let lines = layout[.title][0].lines
    #expect(lines[0].baseline.isNear(layout.card.y + first))
    #expect(layout[.button][0].frame.y.isNear(lines[lines.count - 1].baseline + 22))
  }

  @Test func itsShadowAndItsGlassOverWhite() throws {
    let pixels = try sheet().render(on: phone, options: RenderOptions(scale: 1)).pixels
    for (distance, level) in [(1, 234.0), (16, 238), (32, 242), (64, 249)] {
      #expect(pixels[320 + distance, 196].isNear(gray: level, within: 2))
    }
    #expect(pixels[201, 326].isNear(gray: 246, within: 2))
    #expect(pixels[201, 800].isNear(gray: 255))
  }

  @Test func anOlderStyleHasOneOnlyOnAnIPad() throws {
    var plain = sheet(.ios18)
    plain.anchor = nil
    #expect(try sheet(.ios18).pixels().matches(plain.pixels()))
    let pad = Screen(device: .iPadAir11)
    #expect(try sheet(.ios18).inspect(on: pad)[.button].count == 4)
    #expect(try sheet().inspect(on: pad).card.width == 288)
  }

  @Test func itGrowsFromTheTipOfItsArrow() throws {
    let timeline = try Scene(sheet(), on: phone).timeline(.present)
    let tip = Point(x: 201, y: 333)
    for time in [0.02, 0.1, 0.2] {
      let pose = try timeline.sample(at: time).card.transform
      #expect((pose.apply(to: tip) - tip).length < 0.01)
      #expect(pose != .identity)
    }
  }

  @Test(arguments: 1...2 as ClosedRange<UInt64>)
  func itTouchesItsAnchorAndKeepsToTheSafeArea(seed: UInt64) throws {
    var random = SeededRandom(seed: seed)
    for _ in 0..<60 {
      let screen = Screen(
        device: random.pick(Device.all), orientation: random.pick(Orientation.allCases),
        textSize: random.pick([.l, .xxxl, .ax3]))
      let safe = screen.bounds.inset(by: screen.safeArea)
      let anchor = Rect(
        x: safe.x + Double(random.int(10...Int(safe.width) - 54)),
        y: safe.y + Double(random.int(10...Int(safe.height) - 54)), width: 44, height: 44)
      let layout = try sheet(title: "Sort by", at: anchor).inspect(on: screen)
      let whole = layout.scene.stage.card
      let note: Comment = "\(screen.device.name) \(screen.orientation) \(anchor)"
      #expect(safe.inset(by: 9.7).holds(layout.card), note)
      #expect(whole.intersection(anchor.inset(by: 0.5)).isEmpty, note)
      #expect(!whole.intersection(anchor.inset(by: -0.5)).isEmpty, note)
    }
  }
}
