import AlertShotKit
import AlertShotTestSupport
import Testing

/// Icons, and what else stands beside a text.
@Suite struct IconTests {
  private let red = Color(hex: 0xFF0000)

  private func alert(_ icon: Icon?, style: Style = .plain) -> Alert {
    var alert = Alert(title: "Saved", buttons: ["OK"], style: style)
    alert.icon = icon
    return alert
  }

  @Test(arguments: [(0.5, 30.0), (1, 60), (12, 12), (500, 60)])
  func anOverhangIsAShareOrPointsAndIsNotCutToTheCard(overhang: Double, points: Double) throws {
    let alert = alert(Icon(symbol: "bell", size: 60, fill: red, overhang: overhang))
    let layout = try alert.inspect(on: .small)
    #expect(layout.frames(.icon)[0].isNear(105, -points, 60, 60))
    let disc = try alert.pixels().bounds(of: [255, 0, 0], within: 60)
    #expect(disc.isNear(130, layout.card.y - points, 60, 60, within: 1))
  }

  @Test func aCardAtTheTopKeepsItsBadgeInTheSafeAreaAndOneWithAPlaceStays() throws {
    var alert = alert(nil, style: .badge)
    alert.card.placement = .top
    #expect(try alert.inspect()[.icon][0].frame.y >= Device.iPhone16.safeArea.top)
    alert.card.y = 200
    #expect(try alert.inspect().card.y == 200)
  }

  @Test func anIconOverhangsABannerOfAGivenHeight() throws {
    var alert = alert(Icon(symbol: "bell", size: 40, overhang: 0.25))
    alert.banner = try Image(width: 2, height: 2) { _, _ in [0, 0, 255] }
    alert.bannerHeight = 70
    let layout = try alert.inspect(on: .small)
    #expect(layout.elements.prefix(3).map(\.role) == [.banner, .icon, .title])
    #expect(layout.frames(.banner)[0].isNear(0, 0, 270, 70))
    #expect(layout.frames(.icon)[0].y.isNear(60))
  }

  @Test func aPictureTakesThePlaceOfABadgesDiscButLiesOnAFillOfItsOwn() throws {
    let image = try Image(width: 4, height: 4) { _, _ in [255, 0, 0] }
    func width(fill: Color?) throws -> Double {
      try alert(Icon(image: image, fill: fill), style: .badge).pixels()
        .bounds(of: [255, 0, 0], within: 60).width
    }
    #expect(try width(fill: nil).isNear(60, within: 1))
    #expect(try width(fill: .black) < 40)
  }

  @Test func aToastIsOneRowInTheReadingDirection() throws {
    var toast = alert(Icon(symbol: "bell"), style: .toast)
    toast.close = CloseButton()
    let roles: [Inspection.Role] = [.icon, .title, .button, .close]
    for (locale, order) in [("en", roles), ("he", roles.reversed())] {
      let layout = try toast.inspect(on: Screen(locale: locale))
      #expect(layout.elements.sorted { $0.frame.x < $1.frame.x }.map(\.role) == order)
      for element in layout.elements {
        #expect(element.frame.center.y.isNear(layout.card.center.y, within: 0.5))
      }
    }
  }

  @Test func aToastsButtonGoesBelowWhereItIsLongOrTheTextIsLarge() throws {
    var long = alert(nil, style: .toast)
    long.buttons = ["Put everything back as it was"]
    for (toast, size) in [(long, TextSize.l), (alert(nil, style: .toast), .ax3)] {
      let layout = try toast.inspect(on: Screen(textSize: size))
      #expect(layout[.button][0].frame.y >= layout[.title][0].frame.maxY)
      #expect(layout.diagnostics.isEmpty)
    }
  }

  @Test func aHudIsAsWideAsItsWords() throws {
    #expect(try Alert(title: "Hi", style: .hud).inspect().card.width == 140)
    let wider = try Alert(title: "Added to your library", style: .hud).inspect()
    #expect(wider[.title][0].lines.count == 1)
    #expect(wider.card.width.isNear(wider[.title][0].lines[0].ink.width + 40, within: 5))
  }

  @Test(arguments: ["en", "he"])
  func aButtonsSymbolLeadsItsTitleAndBothAreCentred(locale: String) throws {
    var button = Button(Text("Stop", color: red))
    button.symbol = "circle.fill"
    let alert = Alert(buttons: [button], style: .plain)
    var screen = Screen.small
    screen.locale = locale
    let words = try alert.inspect(on: screen)[.button][0].lines[0].ink
    let both = try alert.pixels(on: screen).bounds(of: [255, 0, 0], within: 100)
    #expect(both.center.x.isNear(160, within: 1.5))
    #expect((locale == "en" ? words.x - both.x : both.maxX - words.maxX) > 20)
  }

  @Test func aBorderLiesInsideItsButton() throws {
    var alert = alert(nil, style: .badge)
    alert.buttons[0].border = Card.Border(color: red, width: 2)
    let frame = try alert.inspect(on: .small)[.button][0].frame
    let drawn = try alert.pixels().bounds(of: [255, 0, 0], within: 10)
    #expect(drawn.isNear(frame.x, frame.y, frame.width, frame.height))
  }

  @Test(arguments: [("arrow.forward", "arrow.left"), ("arrow.right", "arrow.right")])
  func onlyASymbolThatFollowsTheReadingTurnsRound(name: String, looksLike: String) throws {
    var screen = Screen.small
    screen.locale = "he"
    let drawn = try alert(Icon(symbol: name)).pixels(on: screen)
    #expect(try drawn.distance(to: alert(Icon(symbol: looksLike)).pixels(on: screen)).largest < 40)
  }

  @Test func anUnknownSymbolIsAnErrorInTheLibraryToo() {
    let error = #expect(throws: AlertShotError.self) { try alert(Icon(symbol: "trahs")).inspect() }
    #expect(error?.message.contains("did you mean 'trash'?") == true)
  }

  @Test(arguments: [("en", 0.25), ("he", 0.75)])
  func aSlidersKnobIsAtItsValue(locale: String, share: Double) throws {
    let alert = Alert(
      content: [.slider(0.25)], card: Card(fill: .black), overlay: Overlay(color: .black))
    var screen = Screen.small
    screen.locale = locale
    let track = try alert.inspect(on: screen)[.slider][0].frame.inset(
      by: Insets(left: 14, right: 14))
    let knob = try alert.pixels(on: screen).bounds(of: [255, 255, 255], within: 20)
    #expect(knob.center.x.isNear(track.x + share * track.width, within: 1))
  }

  @Test func onlyTheFirstFieldOfContentHasTheCaret() throws {
    var alert = Alert(content: [.row([.field(TextField()), .field(TextField())])])
    alert.keyboard = .text
    var screen = Screen(device: Device(width: 320, height: 600, scale: 1))
    screen.tint = red
    let caret = try alert.pixels(on: screen).bounds(of: [255, 0, 0], within: 10)
    #expect(!caret.isEmpty)
    #expect(try alert.inspect(on: screen)[.field][0].frame.holds(caret))
  }
}
