import AlertShotSpec
import AlertShotTestSupport
import Testing

/// iOS's prompts for permissions.
struct PromptTests {
  private func layout(_ spec: String) throws -> Inspection {
    try Variant("app: Acme\n" + spec).layout()
  }

  private func elements(_ role: Inspection.Role, in layout: Inspection) -> [Inspection.Element] {
    layout.elements.filter { $0.role == role }
  }

  @Test func aSpecAndSwiftGiveTheSamePrompt() throws {
    let variant = try Variant("permission: face-id\napp: Acme\nmessage: To unlock.")
    #expect(variant.alert == Alert(permission: .faceID, app: "Acme", message: "To unlock."))
    #expect(
      try variant.texts() == [
        "Do you want to allow “Acme” to use Face ID?", "To unlock.", "Don’t Allow", "OK",
      ])
  }

  @Test(arguments: Permission.allCases, ["ios18", "ios26"])
  func eachPromptIsWholeInEveryLanguage(permission: Permission, style: String) throws {
    for locale in BuiltInWords.locales {
      let layout = try layout(
        "permission: \(permission.rawValue)\nstyle: \(style)\nlocale: \(locale)")
      let title = elements(.title, in: layout).first?.text ?? ""
      #expect(title.contains("Acme"), "\(locale)")
      #expect(!title.contains("%"), "\(locale)")
      #expect(layout.diagnostics == [], "\(locale)")
    }
  }

  @Test func theCamerasIconIsWhereItWasMeasured() throws {
    let spec = "style: ios26\nmessage: To scan.\n"
    let prompt = try layout(spec + "permission: camera")
    let plain = try layout(
      spec + "title: “Acme” would like to access the Camera.\nbuttons: [Don’t Allow, Allow]")
    let icon = try #require(elements(.icon, in: prompt).first).frame
    #expect(icon.isNear(prompt.card.x + 26, prompt.card.y + 20, 69, 69))
    #expect((prompt.card.height - plain.card.height).isNear(89))
    #expect(try elements(.icon, in: layout("permission: camera")).isEmpty)
  }

  @Test func theMapIsWhereItWasMeasured() throws {
    let layout = try layout(
      """
      permission: location
      device: iphone-x
      message: Your location is used for this demo app and never leaves the device.
      """)
    let map = try #require(elements(.map, in: layout).first).frame
    #expect(layout.card.isNear(52.67, 195.33, 270, 431.33, within: 0.7))
    #expect(map.isNear(52.67, 313.67, 270, 180, within: 0.7))
  }

  @Test(arguments: ["permission: location", "permission: camera\nstyle: ios26"])
  func aPictureGivesWayToTheWords(spec: String) throws {
    let layout = try layout(
      spec + "\norientation: landscape\ntextSize: xxxl\nmessage: To find the shops near you.")
    #expect(layout.elements.allSatisfy { ![.map, .icon].contains($0.role) })
    #expect(layout.diagnostics == [])
  }

  @Test func trackingStacksEvenWhereItsButtonsAreShort() throws {
    let spec = "permission: tracking\nbuttons: [No, Yes]"
    #expect(try Set(elements(.button, in: layout(spec)).map(\.frame.y)).count == 2)
  }

  @Test func onAnIPadItLiesAboveTheMiddle() throws {
    let card = try layout("permission: notifications\ndevice: ipad-mini").card
    #expect(card.center.y.isNear(446 + 216.5 / 2, within: 0.5))
  }

  @Test func theAppKeepsItsTint() throws {
    let variant = try Variant("permission: camera\nbackground: app")
    let timeline = try Scene(variant).timeline(.present)
    #expect(try !timeline.sample(at: timeline.duration).isTintDimmed)
  }

  @Test(arguments: [
    "title: A\napp: Acme", "permission: camera\ntitle: A\napp: Acme",
    "permission: notifications\nmessage: Mine",
  ])
  func aKeyThatThePromptLeavesIdleIsReported(spec: String) throws {
    #expect(try Spec(spec).warnings.map(\.rule) == [.noEffect])
  }

  @Test func onlyTheAppsOwnTextsAreLinted() throws {
    let long = String(repeating: "w", count: 60)
    let spec = "permission: tracking\nlocale: el\n"
    let button = try #require(elements(.button, in: layout(spec)).first)
    #expect(try #require(button.fontSize) < 17)
    #expect(try layout(spec + "message: \(long)").diagnostics.map(\.rule) == [.wordBroken])
  }

  @Test func aNameIsNoFormat() throws {
    #expect(try Variant("permission: camera\napp: 100%@ %d").texts()[0].hasPrefix("“100%@ %d” W"))
  }
}
