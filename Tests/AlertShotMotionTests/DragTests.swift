import AlertShotModel
import AlertShotTestSupport
import Testing

@Suite struct DragTests {
  /// A finger that moves down by `distance` in a second.
  private func pull(_ distance: Double) -> Drag {
    Drag(
      path: [Drag.Touch(time: 0, x: 180, y: 300), Drag.Touch(time: 1, x: 180, y: 300 + distance)],
      showsMarker: true)
  }

  @Test func theCardFollowsTheFinger() throws {
    let sample = try Transition.easy.sample(.drag, at: 0.5, drag: pull(60))
    #expect(sample.cardMove.isNear(0, 30))
    #expect(sample.touch?.isNear(180, 330) == true)
  }

  @Test func releasedShortOf70PointsItSpringsBack() throws {
    let timeline = try Timeline(.easy, phase: .drag, stage: .phone, drag: pull(69))
    #expect(timeline.duration.isNear(1.33))
    #expect(try timeline.sample(at: 1.09).cardMove.y < -5)
    #expect(try timeline.sample(at: 2) == Transition.easy.sample(at: 2))
  }

  @Test func releasedPast70PointsItDismisses() throws {
    let last = try Transition.easy.sample(.drag, at: 9, drag: pull(71))
    #expect(last.card.opacity == 0)
    #expect(last.overlayOpacity == 0)
    #expect(last.touch == nil)
  }

  @Test func otherTransitionsAreScrubbedLinearlyAndFinishPastHalfway() throws {
    let travel = 667 - 253.5
    let scrubbed = try Transition.sheet.sample(.drag, at: 1, drag: pull(travel / 4))
    #expect(scrubbed.cardMove.isNear(0, travel / 4))
    #expect(scrubbed.overlayOpacity.isNear(0.75))
    #expect(try Transition.sheet.sample(.drag, at: 9, drag: pull(travel * 0.49)).card == .atRest)
    #expect(try Transition.sheet.sample(.drag, at: 9, drag: pull(travel * 0.51)).card.opacity == 0)
  }

  @Test func withNoScriptEveryTransitionIsDraggedAway() throws {
    for (name, transition) in Transition.builtIn {
      #expect(try transition.sample(.drag, at: 0) == transition.sample(at: 9), "\(name)")
      #expect(try transition.sample(.drag, at: 9).card.opacity == 0, "\(name)")
    }
  }

  @Test func touchesOutOfOrderAreRefused() {
    let drag = Drag(path: pull(10).path.reversed())
    #expect(throws: AlertShotError.self) { try Transition.easy.sample(.drag, at: 0, drag: drag) }
  }
}
