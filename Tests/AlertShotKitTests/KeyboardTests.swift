import AlertShotKit
import AlertShotTestSupport
import Testing

@Suite struct KeyboardTests {
  private static let phone = Device(
    width: 414, height: 896, scale: 2, safeArea: Insets(top: 48, bottom: 34))

  private func alert(_ style: Style = .ios18, typed: String? = nil) -> Alert {
    var alert = Alert(
      title: "Add Source", fields: [TextField(placeholder: "Address", text: typed)],
      buttons: [.cancel("Cancel"), "Add"], style: style)
    alert.keyboard = .text
    return alert
  }

  @Test func theCardIsCentredAboveItAsInAScreenshot() throws {
    let layout = try alert().inspect(on: Screen(device: Self.phone))
    #expect(layout[.keyboard][0].frame.isNear(0, 595, 414, 301))
    #expect(layout.card.isNear(72, 248, 270, 147.5))
  }

  @Test(arguments: [
    (Appearance.light, [255.0, 255, 255], [169.0, 174, 184]),
    (.dark, [109, 109, 109], [74, 74, 74]),
  ])
  func keysHaveTheirMeasuredPlacesAndColours(
    appearance: Appearance, letter: [Double], shift: [Double]
  ) throws {
    let pixels = try alert().render(
      on: Screen(device: Self.phone, appearance: appearance), options: RenderOptions(scale: 1)
    ).pixels
    for channel in 0..<3 {
      #expect(Double(pixels[48, 608][channel]) == letter[channel])
      #expect(Double(pixels[47, 720][channel]) == shift[channel])
    }
    #expect(pixels[43, 620] == pixels[200, 598])
  }

  @Test(arguments: [Transition.system, .fall, .slide])
  func itRisesWithTheAlertAndLeavesWithIt(transition: Transition) throws {
    var alert = alert()
    alert.transition = transition
    let scene = try Scene(alert, on: Screen())
    let keyboard = try #require(scene.layers.first { $0.role == .keyboard })
    func tops(_ phase: Phase) throws -> [Double] {
      let timeline = try scene.timeline(phase)
      return try timeline.frameTimes(fps: 30).map {
        try #require(keyboard.pose(in: timeline.sample(at: $0))).transform.bounds(
          of: keyboard.frame
        ).y
      }
    }
    let rising = try tops(.present)
    #expect(rising.first == 852)
    #expect(rising.last == keyboard.frame.y)
    #expect(rising == rising.sorted(by: >))
    #expect(Set(rising).count == rising.count)
    #expect(try tops(.dismiss).last == 852)
  }

  @Test(arguments: [("en", "abc", true), ("he", "אבג", false), ("he", "abc", true)])
  func theCaretFollowsWhatIsTyped(locale: String, typed: String, isOnRight: Bool) throws {
    var screen = Screen(device: Self.phone, locale: locale)
    screen.tint = Color(hex: 0xFF00FF)
    let alert = alert(typed: typed)
    let field = try alert.inspect(on: screen)[.field][0]
    let pixels = try alert.pixels(on: screen)
    let row = Int(field.frame.center.y * 2)
    let caret = try #require((0..<pixels.width).first { pixels[$0, row] == [255, 0, 255, 255] })
    let ink = field.lines[0].ink
    #expect((Double(caret) / 2).isNear(isOnRight ? ink.maxX : ink.x, within: 2.5))
  }

  @Test func eachTypeAndLanguageHasItsOwnKeys() throws {
    let types: [Keyboard] = [.text, .email, .url, .number, .decimal, .phone]
    let cases = types.map { ($0, "en") } + [(.decimal, "de"), (.text, "de"), (.text, "ru")]
    let pictures = try cases.map { keyboard, locale in
      var alert = Alert()
      alert.keyboard = keyboard
      return try alert.render(on: Screen(device: Screen.small.device, locale: locale)).data()
    }
    #expect(Set(pictures).count == cases.count)
  }

  @Test(arguments: 1...2 as ClosedRange<UInt64>)
  func noCardLiesUnderIt(seed: UInt64) throws {
    var random = SeededRandom(seed: seed)
    for _ in 0..<40 {
      var alert = alert(random.pick(Style.all))
      alert.kind = random.pick(Alert.Kind.allCases)
      alert.message = Text(String(repeating: "Some words. ", count: random.int(1...30)))
      let screen = Screen(
        device: random.pick(Device.all), orientation: random.pick(Orientation.allCases),
        textSize: random.pick(TextSize.allCases), locale: random.pick(["en", "ar", "ko", "tr"]))
      let layout = try alert.inspect(on: screen)
      let note: Comment = "\(alert.style.name) \(screen.device.name) \(screen.orientation)"
      #expect(layout.scene.stage.card.maxY <= layout[.keyboard][0].frame.y, note)
      #expect(screen.bounds.holds(layout.scene.stage.card), note)
    }
  }
}
