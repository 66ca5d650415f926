import AlertShotTesting
import Testing

/// How icons, gradients, controls and the styles that are made of them look.
struct DesignGoldens {
  private static let card = RenderOptions(crop: .card, padding: 2, scale: 1)

  private func spec(_ name: String, _ text: String) throws -> Spec {
    try Spec(text: text, name: name)
  }

  @Test func notices() throws {
    let text = """
      style: [badge, toast, hud]
      appearance: all
      icon: checkmark
      title: Saved
      message: All is safe.
      buttons: [Undo]
      """
    assertSnapshot(of: try spec("notice", text), options: Self.card)
  }

  @Test func controls() throws {
    let text = """
      style: plain
      locale: [en, he]
      icon: {symbol: bell.fill, fill: {gradient: [systemOrange, systemPink]}, overhang: 0.5}
      content:
        - row: [{symbol: sun.max.fill}, {slider: 0.3}, spinner]
        - field: Name
        - button: {title: Next, symbol: arrow.forward, border: {color: systemBlue}}
        - button: {title: Buy, fill: {gradient: [systemBlue, systemPurple], angle: 90}}
      """
    assertSnapshot(of: try spec("controls", text), options: Self.card)
  }

  @Test func bubble() throws {
    let text = "style: badge\ntransition: bubble\ntitle: Saved\nbuttons: [OK]"
    assertSnapshot(
      of: try spec("bubble", text), as: .frames(.present, at: [0.23]), options: Self.card)
  }
}
