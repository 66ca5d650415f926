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

  @Test func onlyIOS26InVersion2HasItsOwn() throws {
    let released = try pixels("")
    #expect(try pixels("style: ios26").matches(released))
    #expect(try pixels("version: 2\nlocale: de").matches(released))
    #expect(try !pixels("version: 2\nstyle: ios26").matches(released))
  }

  @Test func itsWordsFollowTheLocale() throws {
    let spec = "version: 2\nstyle: ios26\n"
    #expect(try !pixels(spec + "locale: de").matches(pixels(spec)))
    #expect(try pixels(spec + "locale: de-AT").matches(pixels(spec + "locale: de")))
    #expect(try pixels(spec + "locale: cy").matches(pixels(spec)))
  }
}
