/// The timing keys of one mapping, which change a timing rather than state a whole one.
struct TimingChanges {
  var duration: Double?
  var curve: Curve?
  var damping: Double?
  var velocity: Double?
  var response: Double?
  var bounce: Double?

  init() {}

  init(_ timing: Timing) {
    switch timing.form {
    case .curve(let curve, let duration): (self.curve, self.duration) = (curve, duration)
    case .uiKitSpring(let duration, let damping, let velocity):
      self.duration = duration
      self.damping = damping
      self.velocity = velocity
    case .swiftUISpring(let response, let damping, let velocity):
      self.response = response
      self.damping = damping
      self.velocity = velocity
    }
  }

  static var keys: [Key<TimingChanges>] {
    [
      Key("duration", optional: \.duration, .seconds), Key("curve", optional: \.curve, .curve),
      Key("response", optional: \.response, .seconds, "The period of a SwiftUI spring."),
      Key("damping", optional: \.damping, .factor, "A spring's damping ratio."),
      Key("bounce", optional: \.bounce, .number(-0.99...0.99), "The bounce of a SwiftUI spring."),
      Key(
        "velocity", optional: \.velocity, .factor,
        "A spring's starting speed, in journeys a second."),
    ]
  }

  var isEmpty: Bool { duration == nil && curve == nil && !namesSpring }

  private var namesSpring: Bool { [damping, velocity, response, bounce].contains { $0 != nil } }

  func applied(to timing: Timing) throws -> Timing {
    guard curve == nil || !namesSpring else {
      throw AlertShotError(
        "a timing is either a curve or a spring; remove 'curve' or the spring's keys")
    }
    guard damping == nil || bounce == nil, duration == nil || response == nil else {
      throw AlertShotError(
        "'bounce' replaces 'damping', and 'response' replaces 'duration'; give one of each pair")
    }
    let old = TimingChanges(timing)
    let ratio = bounce.map(Timing.damping(bounce:)) ?? damping
    let speed = velocity ?? old.velocity ?? 0
    let result: Timing
    if let curve = curve ?? (namesSpring ? nil : old.curve) {
      result = .curve(curve, duration: duration ?? timing.duration)
    } else if response != nil || bounce != nil
      || (old.response != nil && (duration == nil || damping == nil))
    {
      // SwiftUI's defaults: a response of 0.5 s, and no bounce.
      let kept = old.response == nil ? nil : old.damping
      result = .spring(
        response: response ?? duration ?? old.response ?? 0.5, damping: ratio ?? kept ?? 1,
        velocity: speed)
    } else {
      result = .spring(
        duration: duration ?? timing.duration, damping: ratio ?? old.damping ?? 1, velocity: speed)
    }
    try result.validate()
    return result
  }
}

extension Coding<Curve> {
  static var curve: Coding {
    let names = Curve.named
    let named = choice("curve", names) { curve in
      names.first { $0.value == curve }.map { .string($0.name) }
    }
    let points = Coding<Double>.factor.tuple(4, example: "[0.42, 0, 0.58, 1]")
      .map {
        Curve($0[0], $0[1], $0[2], $0[3])
      } back: {
        [$0.x1, $0.y1, $0.x2, $0.y2]
      }
    return points.orScalar(named)
      .refusing("a curve of your own is a list; write one such as [0.42, 0, 0.58, 1]") {
        $0.text?.contains("(") == true
      }.named("curve")
  }
}
