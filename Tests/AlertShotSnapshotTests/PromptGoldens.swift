import AlertShotTesting
import Testing

/// How iOS's prompts look, and the screen behind them.
struct PromptGoldens {
  private static let card = RenderOptions(crop: .card, padding: 6, scale: 1)

  @Test func icon() {
    let alert = Alert(
      permission: .camera, app: "Acme", message: "Codes are scanned.", style: .ios26)
    assertSnapshot(
      of: alert, matrix: Matrix(appearances: [.light, .dark], locales: ["en", "he"]),
      options: Self.card)
  }

  @Test func map() {
    assertSnapshot(
      of: Alert(permission: .location, app: "Acme", message: "Shops near you are shown."),
      matrix: Matrix(styles: [.ios18, .ios26], appearances: [.light, .dark]), options: Self.card)
  }

  @Test func boldText() {
    var screen = Screen()
    screen.isBoldText = true
    assertSnapshot(
      of: Alert(permission: .notifications, app: "Acme"), on: screen, options: Self.card)
  }

  @Test func appScreen() {
    let alert = Alert(title: "Saved", style: .ios26)
    for (appearance, locale) in [(Appearance.light, "de"), (.dark, "ar")] {
      assertSnapshot(
        of: alert, named: "appScreen.\(locale)",
        on: Screen(appearance: appearance, locale: locale, background: .app),
        options: RenderOptions(scale: 1))
    }
  }
}
