/// An animation, or a closure, ready to be sampled on one stage.
struct Clip: Sendable {
  let animation: Animation
  var script: Script?
  let stage: Stage
  var isArrival = false

  var duration: Double { animation.duration }
  var end: States { states(at: duration) }

  /// The keyboard's own, whatever the card does: a critically damped spring.
  private static let easing = Timing.spring(duration: 0.404, damping: 1)

  func states(at time: Double, isLinear: Bool = false) -> States {
    var states = layers(at: time, isLinear: isLinear)
    let fraction = time >= duration ? 1 : time / duration
    let progress = isLinear ? fraction : Self.easing.progress(at: fraction)
    states.presence = isArrival ? progress : 1 - progress
    return states
  }

  private func layers(at time: Double, isLinear: Bool) -> States {
    if let pose = script?.pose(time) {
      return States(
        card: LayerState(pose.card, frame: stage.card, stage: stage), overlay: pose.overlay,
        presenter: LayerState(pose.presenter, frame: stage.screen, stage: stage))
    }
    func state(_ track: Track?, isCard: Bool = false) -> LayerState? {
      track?.state(
        at: time, timing: animation.timing, isLinear: isLinear,
        frame: isCard ? stage.card : stage.screen, stage: stage)
    }
    return States(
      card: state(animation.card, isCard: true) ?? LayerState(),
      overlay: state(animation.overlay)?.opacity ?? 1,
      presenter: state(animation.presenter) ?? LayerState(), next: state(animation.next))
  }
}
