import AlertShotKit
import Testing

struct EdgeTests {
  @Test(arguments: [0.3, 0.4, 0.5, 0.75, 1.1])
  func aFractionalScaleLeavesNoSeamAtTheBottom(scale: Double) throws {
    let options = RenderOptions(scale: scale)
    let sheet = Alert(title: "Saved", style: .plain, transition: .trolley)
    #expect(
      Array(try sheet.render(options: options).rgba().suffix(40))
        == Array(repeating: 255, count: 40))

    // The sample screen ends in its toolbar, #F9F9F9.
    let app = try Alert(title: "Saved", overlay: .clear).render(
      on: Screen(background: .app), options: options)
    let lastRow = app.rgba().suffix(app.width * 4)
    #expect(lastRow.allSatisfy { $0 >= 249 })
    #expect(lastRow.count { $0 == 249 } >= (app.width - 1) * 3)
  }
}
