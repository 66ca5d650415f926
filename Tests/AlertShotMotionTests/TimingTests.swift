import AlertShotTestSupport
import Foundation
import Testing

@testable import AlertShotModel

@Suite struct TimingTests {
  @Test(arguments: [
    [0.404, 1, 0, 522.350, 45.710], [0.5, 0.8, 0, 323.589, 28.782], [0.5, 1, 0, 341.024, 36.934],
    [0.5, 0.5, 1, 630.094, 25.102],
  ])
  func uiKitSpringsMatchThePublishedTable(row: [Double]) {
    let spring = Spring(duration: row[0], dampingRatio: row[1], velocity: row[2])
    #expect((spring.frequency * spring.frequency).isNear(row[3], within: 0.0005))
    #expect((2 * spring.dampingRatio * spring.frequency).isNear(row[4], within: 0.0005))
  }

  @Test(arguments: [0.2, 0.7, 1, 2.5], [0.0, 3, -2])
  func aSpringAgreesWithNumericalIntegration(ratio: Double, velocity: Double) {
    let spring = Spring(response: 0.5, dampingRatio: ratio, velocity: velocity)
    let stiffness: Double = Foundation.pow(2 * .pi / 0.5, 2)
    let damping: Double = 4 * .pi * ratio / 0.5
    var (position, speed): (Double, Double) = (0, velocity)
    for _ in 0..<30_000 {
      let pull: Double = stiffness * (1 - position)
      let friction: Double = damping * speed
      speed += (pull - friction) * 1e-5
      position += speed * 1e-5
    }
    #expect(spring.progress(at: 0.3).isNear(position, within: 0.001))
    for step in 0..<50 {
      #expect(
        spring.progress(at: spring.settlingTime + Double(step) / 50).isNear(1, within: 0.00101))
    }
  }

  @Test func bounceIsAnotherWayToSayDamping() {
    #expect(Timing.spring(duration: 0.5, bounce: 0.25) == .spring(response: 0.5, damping: 0.75))
    #expect(Timing.spring(duration: 0.5, bounce: -0.5) == .spring(response: 0.5, damping: 2))
  }

  @Test func curvesPassThroughTheirBezierPoints() {
    let curves: [(Curve, [Double])] = [
      (.easeIn, [0.42, 0, 1, 1]), (.easeOut, [0, 0, 0.58, 1]), (.easeInOut, [0.42, 0, 0.58, 1]),
      (.ease, [0.25, 0.1, 0.25, 1]),
    ]
    for (curve, points) in curves {
      for t in stride(from: 0.0, through: 1, by: 0.125) {
        let weights = [3 * Foundation.pow(1 - t, 2) * t, 3 * (1 - t) * t * t]
        let x = weights[0] * points[0] + weights[1] * points[2] + Foundation.pow(t, 3)
        let y = weights[0] * points[1] + weights[1] * points[3] + Foundation.pow(t, 3)
        #expect(curve.progress(at: x).isNear(y, within: 1e-6))
      }
    }
  }

  @Test func anyAllowedSpringStaysFinite() {
    var random = SeededRandom(seed: 3)
    for _ in 0..<1000 {
      let timing = Timing.spring(
        duration: random.pick([1e-6, 0.01, 0.25, 3, 10_000]),
        damping: random.pick([0.01, 0.3, 0.999999, 1, 100]),
        velocity: random.pick([0, 1, -1, 20, 1000, -1000]) * random.double(0...1))
      #expect(timing.progress(at: random.double(0...1)).isFinite, "\(timing)")
    }
  }

  @Test(arguments: [
    [0.25, 60, 16], [0.07, 100, 8], [0.404, 60, 26], [0, 60, 1], [1, 29.97, 31],
  ])
  func framesFallOnTheGridAndTheLastAtTheEnd(row: [Double]) throws {
    let transition = Transition(present: Animation(.curve(duration: row[0])))
    let times = try Timeline(transition, phase: .present, stage: .phone).frameTimes(fps: row[1])
    #expect(times == (0..<Int(row[2]) - 1).map { Double($0) / row[1] } + [row[0]])
  }
}
