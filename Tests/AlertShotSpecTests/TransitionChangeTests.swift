import AlertShotSpec
import Testing

struct TransitionChangeTests {
  private func moments(_ text: String, at time: Double) throws -> [Inspection.Moment] {
    try Spec(text: "title: Saved\n" + text).variants.compactMap {
      try $0.alert.inspect(on: $0.screen, phase: .present, at: time).moment
    }
  }

  @Test func changesWithNoPresetApplyToEachStylesOwnTransition() throws {
    let halfway = try moments(
      "transition: {duration: 2}\nstyle: [plain, dialog]\ncard: {width: 201}", at: 1)
    #expect(halfway.map(\.duration) == [2, 2])
    // Halfway from 1.6 for zoom, and from 0.9 for pop.
    let scales = halfway.map { ($0.cardCorners[1].x - $0.cardCorners[0].x) / 201 }
    #expect(abs(scales[0] - 1.3) < 1e-6)
    #expect(abs(scales[1] - 0.95) < 1e-6)
  }

  @Test func anAlertsOwnTransitionReplacesInheritedChanges() throws {
    let text = "transition: {duration: 2}\nalerts: [{name: a}, {name: b, transition: pop}]"
    #expect(try moments(text, at: 0).map(\.duration) == [2, 0.2])
  }

  @Test func anEffectKeyReplacesTheValueInTheShortForm() throws {
    let start = try moments("transition: {from: [{scale: 0.5}], scale: 2}", at: 0)[0]
    #expect(abs(start.cardCorners[1].x - start.cardCorners[0].x - 540) < 1e-6)
  }

  @Test func aStyleIsReadFromText() throws {
    let style = try Style(text: "{extends: ios18, card: {width: 300}}")
    #expect(try Alert(title: "Saved", style: style).inspect().card.width == 300)
  }
}
