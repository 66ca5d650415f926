import AlertShotKit
import AlertShotTestSupport
import Testing

/// The figures that each design's author published.
@Suite struct CustomStyleTests {
  @Test(arguments: [(Style.plain, 0.4, 8.0), (.falling, 0.6, 5), (.dialog, 0.15, 10)])
  func overlayFillAndRadius(style: Style, dimming: Double, radius: Double) throws {
    let alert = Alert.sample(style)
    let pixels = try alert.pixels()
    let card = try alert.inspect(on: .small).card
    #expect(pixels[2, 2].isNear(gray: 255 * (1 - dimming)))
    #expect(pixels[card.origin + Point(x: 4, y: 40)].isNear(gray: 255))
    // A circular corner cuts (1 - pi/4) r^2 from its square.
    let fine = try alert.render(
      on: Screen.small.showing(.color(.black)), options: RenderOptions(crop: .card, scale: 2)
    ).pixels
    let cut = (0..<900).reduce(0) { $0 + 1 - Double(fine[$1 % 30, $1 / 30].x) / 255 } / 4
    #expect((cut / (1 - .pi / 4)).squareRoot().isNear(radius, within: 0.15))
  }

  @Test(arguments: [Style.plain, .adaptive, .falling, .dialog], Orientation.allCases)
  func centredOnTheScreen(style: Style, orientation: Orientation) throws {
    let screen = Screen(orientation: orientation)
    let middle = screen.bounds.center
    #expect(
      try Alert.sample(style).inspect(on: screen).card.center.isNear(
        middle.x, middle.y, within: 0.34))
  }

  @Test func plainHoldsItsAuthorsSample() throws {
    let frames = [
      [20, 16, 40, 40], [74, 25, 78, 21], [160, 20, 51, 31], [0, 66, 230, 1], [20, 76, 190, 30.0],
    ]
    .map { Rect(x: $0[0], y: $0[1], width: $0[2], height: $0[3]) }
    let alert = Alert(
      content: [
        .image(try Image(width: 4, height: 4) { _, _ in [255, 0, 0] }, frame: frames[0]),
        .label("Howdy!", frame: frames[1]), .toggle(isOn: true, frame: frames[2]),
        .divider(frame: frames[3]), .button("OK", frame: frames[4]),
      ], style: .plain,
      card: Card(
        width: 230, height: 126, border: Card.Border(color: Color(hex: 0x0000FF), width: 2)))
    let layout = try alert.inspect(on: .small)
    #expect([.image, .label, .toggle, .separator, .button].flatMap(layout.frames) == frames)
    #expect(layout[.label].first?.fontSize == 17)
    #expect(layout.diagnostics.isEmpty)
    let pixels = try alert.pixels()
    #expect(pixels.bounds(of: [0, 0, 255]) == layout.card)
    #expect(pixels.bounds(of: [255, 0, 0]) == layout[.image].first?.frame)
    #expect(pixels[layout.card.origin + Point(x: 2, y: 40)].isNear(gray: 255))
  }

  @Test func plainRoundsOutwardToWholePoints() throws {
    let alert = Alert(title: "Hi", style: .plain, card: Card(width: 230, height: 126))
    #expect(try alert.inspect().card.isNear(81, 363, 231, 126))
    #expect(try Alert.sample(.plain).inspect(on: .small).card.width == 270)
  }

  @Test func adaptiveGrowsWithItsMessageAndHasNoOverlay() throws {
    var alert = Alert.sample(.adaptive)
    let short = try alert.inspect()
    #expect(short.card.width == 300)
    #expect(short[.close].count == 1)
    #expect(short.frames(.button).map(\.height) == [44, 44])
    #expect(short.frames(.button)[0].x.isNear(20))
    #expect((short[.title] + short[.message]).map(\.fontSize) == [18, 15])
    #expect(try alert.pixels()[2, 2].isNear(gray: 255, within: 0))
    alert.message = "One\nTwo\nThree"
    #expect(try alert.inspect().card.height.isNear(short.card.height + 40))
    alert.buttons = []
    #expect(try alert.inspect().card.height.isNear(short.card.height + 40 - 64))
  }

  @Test func fallingHasFixedFrames() throws {
    var alert = Alert.sample(.falling)
    let layout = try alert.inspect()
    #expect(layout.card.size == Size(width: 245, height: 160))
    #expect(layout.frames(.title)[0].isNear(0, 15, 245, 25))
    #expect(layout.frames(.message)[0].isNear(8, 40, 229, 60))
    #expect(layout.frames(.button)[0].isNear(10.5, 110, 107, 40))
    #expect(layout.frames(.button)[1].isNear(127.5, 110, 107, 40))
    #expect(layout.frames(.close)[0].isNear(213, 0, 32, 32))
    #expect(layout.elements.compactMap(\.fontSize) == [20, 15, 14, 14])
    alert.buttons = ["OK"]
    #expect(try alert.inspect().frames(.button)[0].isNear(42.5, 110, 160, 40))
    let pixels = try alert.render(on: .small, options: RenderOptions(crop: .card, scale: 2)).pixels
    #expect(pixels.bounds(of: [245, 24, 42]).isNear(85, 220, 320, 80))
    #expect(!pixels.bounds(of: [56, 64, 71]).isEmpty)
  }

  @Test func aPressedCloseButtonTakesItsOwnImage() throws {
    var alert = Alert.sample(.falling)
    alert.close = try CloseButton(
      image: Image(width: 2, height: 2) { _, _ in [0, 255, 0] },
      pressedImage: Image(width: 2, height: 2) { _, _ in [0, 0, 255] })
    let middle = try alert.inspect(on: .small)[.close][0].frame.center
    #expect(try alert.pixels()[middle].isNear([0, 255, 0]))
    alert.close?.isPressed = true
    #expect(try alert.pixels()[middle].isNear([0, 0, 255]))
  }

  @Test func dialogSpacesItsTextAndSharesOneRow() throws {
    var alert = Alert.sample(.dialog)
    alert.buttons.append("Later")
    let layout = try alert.inspect()
    let title = layout.frames(.title)[0]
    let message = layout.frames(.message)[0]
    #expect(layout.card.x == 24)
    #expect(layout.card.width == 345)
    #expect(title.origin.isNear(20, 40))
    #expect((message.y - title.maxY).isNear(16))
    let rules = layout.frames(.separator)
    let buttons = layout.frames(.button)
    #expect(rules[0].isNear(0, message.maxY + 40, 345, 0.5))
    #expect(rules.dropFirst().map(\.width) == [0.5, 0.5])
    #expect(buttons.allSatisfy { $0.isNear($0.x, rules[0].maxY, 114.67, 44, within: 0.34) })
    #expect(layout.elements.compactMap(\.fontSize) == [17, 14, 14, 14, 14])
    #expect(try alert.inspect(on: Screen(device: .iPadPro13)).card.width == 366)
    let pixels = try alert.render(on: .small, options: RenderOptions(crop: .card, scale: 2)).pixels
    #expect(!pixels.bounds(of: [255, 0, 0]).isEmpty)
  }

  @Test func aBannerKeepsItsShapeAndIsClippedByTheCorners() throws {
    var alert = Alert.sample(.dialog)
    alert.banner = try Image(width: 8, height: 2) { _, _ in [0, 255, 0] }
    let layout = try alert.inspect(on: .small)
    let pixels = try alert.pixels()
    #expect(layout.frames(.banner)[0].isNear(0, 0, 272, 68))
    #expect(layout.frames(.title)[0].y == 92)
    #expect(pixels.bounds(of: [0, 255, 0]) == layout[.banner][0].frame)
    #expect(pixels[layout.card.origin] == pixels[0, 0])
  }
}
