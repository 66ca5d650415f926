import AlertShotModel
import AlertShotTestSupport
import Testing

@Suite struct CustomTransitionTests {
  private static let second = Timing.curve(.linear, duration: 1)

  private static func linear(from effects: Effect...) -> Transition {
    Transition(from: effects, present: second, dismiss: second)
  }

  @Test func theFirstEffectActsFirst() throws {
    #expect(
      try Self.linear(from: .translate(x: 100), .scale(0.5)).sample(at: 0).cardMove.isNear(50, 0))
    #expect(
      try Self.linear(from: .scale(0.5), .translate(x: 100)).sample(at: 0).cardMove.isNear(100, 0))
  }

  @Test func aTurnAboutACornerKeepsThatCornerAndTheCardsSize() throws {
    let halfway = try Self.linear(from: .rotate(90, anchor: .zero)).sample(at: 0.5)
    let corners = halfway.card.transform.corners(of: Stage.phone.card)
    let reach = 245 / 2.0.squareRoot()
    #expect(corners[0].isNear(65, 253.5))
    #expect(corners[1].isNear(65 + reach, 253.5 + reach))
  }

  @Test func rotationTakesTheShortWay() throws {
    let long = try Self.linear(from: .rotate(270)).sample(at: 0.5).card.transform
    #expect(long.y.x.isNear(-(0.5.squareRoot())))
    #expect(long.x.x > 0)
  }

  @Test func opacityIsClampedWhereASpringOvershoots() throws {
    let bouncy = Transition(
      from: [.opacity(0), .translate(y: 500)], present: .spring(duration: 0.25, damping: 0.3))
    let sample = try bouncy.sample(at: 0.04)
    #expect(sample.cardMove.y < -50)
    #expect(sample.card.opacity == 1)
  }

  @Test func eachTrackHasItsOwnTimingAndDelay() throws {
    let late = Track(
      [Keyframe(at: 0), Keyframe(at: 1, [.translate(x: 100)])],
      timing: .curve(.linear, duration: 2), delay: 1)
    let transition = Transition(present: Animation(Self.second, presenter: late))
    #expect(try transition.duration(of: .present) == 3)
    #expect(
      try [0.5, 2, 3].map { try transition.sample(at: $0).presenterCorner.x } == [0, 50, 100])
  }

  @Test func aClosureIsATransitionAndRunsBackwardsToDismiss() throws {
    let transition = Transition(duration: 2) {
      Pose(card: [.translate(x: 100 - 50 * $0)], overlay: $0 / 2)
    }
    #expect(try transition.sample(at: 0.5).cardMove.isNear(75, 0))
    #expect(try transition.sample(at: 0.5).overlayOpacity == 0.25)
    #expect(try transition.sample(.dismiss, at: 0.5).cardMove.isNear(25, 0))
  }

  @Test(arguments: Phase.allCases)
  func aPoseDependsOnTimeAlone(phase: Phase) throws {
    var random = SeededRandom(seed: 1)
    for (_, transition) in Transition.builtIn where phase != .push || transition.push != nil {
      let timeline = try Timeline(transition, phase: phase, stage: .phone)
      let fine = try timeline.frameTimes(fps: 40).shuffled(using: &random)
      let poses = Dictionary(uniqueKeysWithValues: try zip(fine, fine.map(timeline.sample)))
      for time in try timeline.frameTimes(fps: 10) {
        #expect(try transition.sample(phase, at: time) == poses[time])
      }
    }
  }

  @Test func aCycleIsPresentThenAHoldThenDismiss() throws {
    for (_, transition) in Transition.builtIn {
      let arrival = try transition.duration(of: .present)
      let departure = try transition.duration(of: .dismiss)
      #expect(try transition.duration(of: .cycle).isNear(arrival + 1 + departure))
      #expect(try transition.sample(.cycle, at: arrival + 0.5) == transition.sample(at: arrival))
      #expect(try transition.sample(.cycle, at: 99) == transition.sample(.dismiss, at: 99))
    }
  }

  private static let degenerate: [(Transition, String)] = [
    (Transition(from: [], present: .curve(duration: -1)), "positive number of seconds"),
    (Transition(from: [], present: .curve(duration: .nan)), "positive number of seconds"),
    (Transition(from: [], present: .curve(duration: .infinity)), "10,000 frames"),
    (Transition(from: [], present: .spring(duration: 1, damping: 0)), "damping"),
    (Transition(from: [], present: .spring(duration: 1, bounce: -1)), "damping"),
    (Transition(from: [], present: .spring(response: 0, damping: 1)), "response"),
    (Transition(from: [], present: .spring(duration: 1, damping: 1, velocity: .nan)), "velocity"),
    (Transition(from: [], present: .curve(Curve(2, 0, 1, 1), duration: 1)), "x1 and x2"),
    (linear(from: .scale(.nan)), "numbers"), (linear(from: .scale(1e5)), "too large"),
    (linear(from: Effect(rotateX: 80, perspective: 20)), "behind the eye"),
    (
      Transition(present: Animation(second, card: [Keyframe(at: 0.8), Keyframe(at: 0.2)])),
      "out of order"
    ),
    (Transition(duration: 1) { _ in Pose(card: [.rotate(.nan)]) }, "not a number"),
    (Transition(duration: 1) { _ in Pose(overlay: .nan) }, "not a number"),
  ]

  @Test(arguments: degenerate.indices)
  func degenerateMotionIsRefusedWithItsCause(index: Int) {
    let (transition, cause) = Self.degenerate[index]
    let error = #expect(throws: AlertShotError.self) { try transition.sample(at: 0) }
    #expect(error?.message.contains(cause) == true)
  }

  @Test func aScaleOfZeroGrowsFromAPoint() throws {
    let transition = Self.linear(from: .scale(0))
    #expect(try transition.sample(at: 0).cardScale.isNear(0))
    #expect(try transition.sample(at: 0.5).cardScale.isNear(0.5))
  }
}
