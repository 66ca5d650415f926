import AlertShotSpec
import AlertShotTestSupport
import Testing

/// The keys for icons, gradients and banners.
@Suite struct DesignKeyTests {
  @Test func allIsEveryStyle() throws {
    #expect(
      try Spec("style: all").variants.map(\.alert.style.name) == [
        "ios18", "ios26", "plain", "adaptive", "falling", "dialog", "badge", "toast", "hud",
      ])
  }

  @Test(arguments: [("true", 0.5), ("no", 0), ("25%", 0.25), ("0.4", 0.4), ("20pt", 20)])
  func anOverhangHasSeveralSpellings(text: String, value: Double) throws {
    #expect(try Variant("icon: {symbol: bell, overhang: \(text)}").alert.icon?.overhang == value)
  }

  @Test func anAlertChangesTheIconThatItInherits() throws {
    let spec = try Spec(
      """
      style: badge
      icon: {symbol: bell, size: 30}
      alerts: [{name: a, icon: Trash}, {name: b, icon: none}]
      """)
    #expect(spec.variants[0].alert.icon == Icon(symbol: "trash", size: 30))
    #expect(try spec.variants[1].layout().elements.isEmpty)
  }

  @Test func aColourReplacesAnInheritedGradient() throws {
    let spec = try Spec(
      """
      card: {fill: {gradient: [black, white], angle: 90deg}}
      alerts: [{name: a}, {name: b, card: {fill: {light: white, dark: black}}}]
      """)
    #expect(spec.variants[0].alert.card.fill == Color(gradient: [.black, .white], angle: 90))
    #expect(spec.variants[1].alert.card.fill == .systemBackground)
  }

  @Test(arguments: [
    ("icon: trahs", 7, "did you mean 'trash'?"),
    ("buttons: [{title: A, symbol: bell.circle.fill}]", 30, "did you mean 'bell.fill'?"),
    ("card: {fill: {gradient: [red]}}", 25, "a list of 2 to 64 colours"),
    ("card: {fill: {gradient: [red, bleu]}}", 31, "did you mean 'blue'?"),
    ("card: {fill: [red, blue]}", 14, "write {gradient: [colours]}"),
    ("card: {fill: {angle: 9}}", 14, "add 'gradient'"),
    ("content: [spiner]", 11, "did you mean 'spinner'?"),
  ])
  func aSlipIsAnErrorAtItsPlace(text: String, column: Int, cure: String) {
    let error = #expect(throws: AlertShotError.self) { try Spec(text) }
    #expect(error?.message.contains(cure) == true)
    #expect(error?.location?.column == column)
  }
}
