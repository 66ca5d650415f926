/// An animation, or a closure, ready to be sampled on one stage.
struct Clip: Sendable {
  let animation: Animation
  var script: Script?
  let stage: Stage

  var duration: Double { animation.duration }
  var end: States { states(at: duration) }

  func states(at time: Double, isLinear: Bool = false) -> States {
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
