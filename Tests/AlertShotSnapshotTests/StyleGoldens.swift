import AlertShotTesting
import Testing

/// How the built-in styles look. The goldens are small, so that each shows one thing.
struct StyleGoldens {
  private static let card = RenderOptions(crop: .card, padding: 6, scale: 1)
  private static let all: [Style] = [.ios18, .ios26, .plain, .adaptive, .falling, .dialog]
  private static let stock = Matrix(styles: [.ios18, .ios26], appearances: [.light, .dark])

  private let delete = Alert(
    title: "Delete this photo?", message: "This cannot be undone.",
    buttons: [.cancel("Cancel"), .destructive("Delete")])

  @Test func style() {
    assertSnapshot(
      of: delete, matrix: Matrix(styles: Self.all, appearances: [.light, .dark]),
      options: RenderOptions(crop: .card, padding: 6, scale: 2))
  }

  @Test func material() {
    assertSnapshot(of: delete, on: Screen(background: .app), matrix: Self.stock, options: Self.card)
  }

  @Test func sheet() {
    let sheet = Alert(
      title: "Unsent message", message: "Keep it for later?",
      buttons: ["Save Draft", .destructive("Delete Draft"), .cancel("Cancel")], kind: .sheet)
    assertSnapshot(of: sheet, matrix: Self.stock, options: Self.card)
  }

  @Test func fields() {
    let alert = Alert(
      title: "Sign in",
      fields: [TextField(placeholder: "Email"), TextField(text: "secret", isSecure: true)],
      buttons: [.cancel("Cancel"), .preferred("Sign In")])
    assertSnapshot(of: alert, matrix: Self.stock, options: Self.card)
  }

  @Test func keyboard() {
    var alert = Alert(title: "Name", fields: [TextField(text: "Ada")], buttons: ["OK"])
    alert.keyboard = .text
    assertSnapshot(of: alert, matrix: Self.stock, options: RenderOptions(scale: 1))
  }

  @Test func popover() {
    var sheet = Alert(
      title: "Sort by", buttons: ["Date", .destructive("Reset"), .cancel("Cancel")], kind: .sheet)
    sheet.anchor = Rect(x: 16, y: 30, width: 44, height: 44)
    let pad = Device(width: 600, height: 600, scale: 1, safeArea: Insets(top: 24))
    assertSnapshot(
      of: sheet, on: Screen(device: pad, background: .app), matrix: Self.stock, options: Self.card)
  }

  @Test func states() {
    let alert = Alert(
      title: "Storage is full",
      buttons: [
        .preferred("Preferred"), Button("Pressed", isPressed: true),
        Button("Disabled", isEnabled: false),
      ])
    assertSnapshot(of: alert, matrix: Matrix(styles: Self.all), options: Self.card)
  }

  @Test func content() {
    let alert = Alert(
      title: "Backing up",
      content: [
        .label("312 of 480"), .progress(0.65), .divider(),
        .row([.label("Mobile data"), .spacer(), .toggle(isOn: false)]),
        .row([.label("Videos"), .spacer(), .toggle(isOn: true)]),
      ], buttons: ["Pause"])
    assertSnapshot(of: alert, matrix: Self.stock, options: Self.card)
  }

  @Test func textSize() {
    assertSnapshot(
      of: delete, matrix: Matrix(styles: [.ios18, .ios26], textSizes: [.xs, .xxxl, .ax2, .ax5]),
      options: Self.card)
  }

  @Test func rightToLeft() {
    let alert = Alert(
      title: "حذف 3 صور؟", message: "ستُحذف من iCloud أيضًا.",
      fields: [TextField(placeholder: "كلمة السر")],
      buttons: [.cancel("إلغاء"), .destructive("حذف")])
    assertSnapshot(
      of: alert, on: Screen(locale: "ar"), matrix: Matrix(styles: [.ios18, .ios26, .adaptive]),
      options: Self.card)
  }
}
