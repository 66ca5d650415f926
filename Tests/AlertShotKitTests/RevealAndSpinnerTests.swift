import AlertShotKit
import AlertShotTestSupport
import Testing

@Suite struct RevealAndSpinnerTests {
  private let linear = Timing.curve(.linear, duration: 1)
  private let black = Screen.small.showing(.color(.black))

  /// A card of 120 by 90 has a diagonal of 150. The glass of `ios18` is cut as a fill is.
  @Test(arguments: [Color.white, .clear])
  func aCardShowsThroughACircleAboutTheAnchor(fill: Color) throws {
    let alert = Alert(
      card: Card(width: 120, height: 90, x: 100, y: 100, fill: fill, cornerRadius: 0),
      transition: Transition(from: [.reveal(0, anchor: .zero)], present: linear))
    let frames = try alert.frames(fps: 5, on: black)
    #expect(frames[0].pixels.bounds { $0.x > 64 }.isEmpty)
    let pixels = frames[2].pixels
    #expect(pixels.bounds { $0.x > 64 }.isNear(100, 100, 60, 60, within: 1))
    #expect(pixels[140, 140].x > 64)
    #expect(pixels[144, 144].x == 0)
  }

  @Test func aScreenCanBeRevealedToo() throws {
    var transition = Transition.pop
    transition.push = Animation(linear, next: [Keyframe(at: 0, [.reveal(0)]), Keyframe(at: 1)])
    var screen = black
    screen.nextBackground = .color(Color(hex: 0x00FF00))
    let hidden = Alert(
      style: .plain, card: Card(fill: .clear), overlay: .clear, transition: transition)
    let radius = (160.0 * 160 + 200 * 200).squareRoot() / 4
    let circle = try hidden.frames(.push, fps: 4, on: screen)[1].pixels.bounds { $0.y > 128 }
    #expect(circle.isNear(160 - radius, 200 - radius, 2 * radius, 2 * radius, within: 1))
  }

  @Test func aSpinnerTurnsClockwiseOnceASecondFromTheStill() throws {
    var spinner = Content.spinner()
    spinner.color = Color(hex: 0xFF0000)
    let alert = Alert(content: [spinner], style: .plain, transition: .instant)
    let center = try alert.inspect(on: .small)[.spinner][0].frame.center
    let frames = try alert.frames(.cycle, fps: 4, hold: 1.5, on: .small).map(\.pixels)
    let still = try alert.pixels()
    #expect(frames[0].matches(still))
    #expect(frames[4].matches(still))
    let heads = [Point(x: 0, y: -11), Point(x: 11, y: 0), Point(x: 0, y: 11), Point(x: -11, y: 0)]
    for (frame, head) in zip(frames, heads) {
      #expect(
        frame.bounds(of: [255, 0, 0], within: 8).holds(
          Rect(x: center.x + head.x, y: center.y + head.y, width: 0, height: 0)))
      #expect(frame.bounds(of: [255, 0, 0], within: 8).width < 12)
    }
  }

  @Test func anArrivalWithASpinnerEndsOnTheStill() throws {
    let alert = Alert(content: [.spinner()], style: .hud)
    #expect(try alert.frames(fps: 30, on: .small).last?.pixels.matches(alert.pixels()) == true)
  }

  @Test func withNoSpinnerEveryMomentAtRestIsTheSame() throws {
    let timeline = try Scene(Alert.sample(), on: .small).timeline(.cycle)
    #expect(try timeline.sample(at: 0.5) == timeline.sample(at: 0.9))
  }
}
