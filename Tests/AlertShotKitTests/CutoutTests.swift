import AlertShotKit
import AlertShotTestSupport
import Testing

@Suite struct CutoutTests {
  @Test(arguments: Style.all, Appearance.allCases)
  func theCardIsSolidAndHasTheColourOfItsStill(style: Style, appearance: Appearance) throws {
    let alert = Alert.sample(style)
    // On a phone, a toast's shadow reaches the screen's edge.
    let screen = Screen(device: .iPadMini, appearance: appearance)
    let card = try alert.inspect(on: screen).card
    let cutout = try alert.render(on: screen.showing(.app), options: .cutout(padding: 2, scale: 1))
    let still = try alert.render(on: screen, options: RenderOptions(scale: 1)).pixels
    let pixels = cutout.pixels
    let inside = cutout.pixels(of: card)
    #expect(pixels[0, 0].w == 0)
    #expect(pixels[pixels.width - 1, pixels.height / 2].w == 0)
    let middle = inside.center
    #expect(
      (Int(inside.x) + 1..<Int(inside.maxX) - 1).allSatisfy { pixels[$0, Int(middle.y)].w == 255 })
    let wanted = still[Point(x: card.x + 8, y: card.center.y)]
    let found = pixels[Point(x: inside.x + 8, y: middle.y)]
    #expect(found.isNear([wanted.x, wanted.y, wanted.z].map(Double.init), within: 3))
  }

  @Test func aTranslucentFillIsMadeSolidAndTheShadowIsKept() throws {
    let card = Card(
      width: 100, height: 100, fill: Color.black.opacity(0.5),
      shadow: Card.Shadow(opacity: 1, radius: 4, offset: .zero))
    let alert = Alert(style: .plain, card: card, overlay: .clear)
    let pixels = try alert.render(on: .small, options: .cutout()).pixels
    #expect(pixels.width == 124)
    #expect(pixels[62, 62] == [128, 128, 128, 255])
    #expect((40...128).contains(pixels[10, 62].w))
  }

  @Test(arguments: [Transition.trolley, .menu])
  func noScreenShowsInAnyFrame(transition: Transition) throws {
    let red = Screen.small.showing(.color(Color(hex: 0xFF0000)))
    var options = RenderOptions()
    options.isCutout = true
    let alert = Alert(title: "Hello", style: .plain, transition: transition)
    let frames = try alert.frames(.cycle, fps: 5, on: red, options: options)
    #expect(frames.allSatisfy { $0.pixels.bounds { $0.x > $0.y }.isEmpty })
    #expect(frames.last?.pixels.bounds(alpha: 1).isEmpty == true)
  }
}
