import AlertShotKit
import AlertShotTestSupport
import Testing

@Suite struct GradientTests {
  private let dusk = Color(gradient: [.black, .white], angle: 90)

  @Test func contrastIsJudgedWhereTheInkLies() throws {
    func rules(_ alignment: Text.Alignment, locale: String = "en") throws -> [Diagnostic.Rule] {
      let title = Text("Hi", color: .white, alignment: alignment)
      return try Alert(title: title, card: Card(fill: dusk)).inspect(on: Screen(locale: locale))
        .rules
    }
    #expect(try rules(.leading) == [])
    #expect(try rules(.leading, locale: "he") == [])
    #expect(try rules(.trailing) == [.lowContrast])
  }

  @Test func aTitleThatReachesTheLightEndIsReportedThoughTheMeanWouldPass() throws {
    func rules(fill: Color) throws -> [Diagnostic.Rule] {
      try Alert(buttons: [Button(Text("A title as wide as its button", color: .white), fill: fill)])
        .inspect().rules
    }
    #expect(try rules(fill: Color(white: 0.5)) == [])
    #expect(try rules(fill: dusk) == [.lowContrast])
  }

  @Test func anOpaqueButtonHidesTheCardsGradientFromItsTitle() throws {
    let button = Button(Text("A title as wide as its button", color: .white), fill: .black)
    #expect(try Alert(buttons: [button], card: Card(fill: dusk)).inspect().rules == [])
  }

  @Test func itsColoursFollowTheAppearance() throws {
    var screen = Screen.small
    screen.appearance = .dark
    let fill = Color(gradient: [.systemBlue, .systemBlue])
    let pixels = try Alert(style: .plain, card: Card(fill: fill)).pixels(on: screen)
    #expect(pixels[160, 200].isNear([0x0A, 0x84, 0xFF]))
  }

  @Test func fewerThanTwoColoursAreAPlainColour() {
    #expect(Color(gradient: []) == .clear)
    #expect(Color(gradient: [.black]) == .black)
  }
}
