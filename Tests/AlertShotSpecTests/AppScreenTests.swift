import AlertShotSpec
import AlertShotTestSupport
import Testing

/// Which `app` background is drawn.
struct AppScreenTests {
  /// The screen alone: the card lies beyond its edge.
  private func pixels(_ spec: String) throws -> Bitmap {
    let variant = try Variant(
      smallDevice + "background: app\noverlay: none\ncard: {x: 900}\n" + spec)
    return Bitmap(try variant.alert.render(on: variant.screen).rows())
  }

  @Test func onlyIOS26HasItsOwn() throws {
    let inbox = try pixels("")
    #expect(try pixels("locale: de").matches(inbox))
    #expect(try !pixels("style: ios26").matches(inbox))
  }

  @Test func itsWordsFollowTheLocale() throws {
    let spec = "style: ios26\n"
    #expect(try !pixels(spec + "locale: de").matches(pixels(spec)))
    #expect(try pixels(spec + "locale: de-AT").matches(pixels(spec + "locale: de")))
    #expect(try pixels(spec + "locale: cy").matches(pixels(spec)))
  }
}
