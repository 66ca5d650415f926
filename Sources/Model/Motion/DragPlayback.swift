/// A gesture and what follows its release, as a function of time.
struct DragPlayback: Sendable {
  private static let dismissalDistance = 70.0
  private static let springBack = Timing.spring(duration: 0.33, damping: 0.5)

  private let drag: Drag
  private let present: Clip
  private let dismiss: Clip
  private let followsFinger: Bool
  /// The finger's movement that scrubs through the whole dismissal.
  private let travel: Point

  init(_ drag: Drag, present: Clip, dismiss: Clip, followsFinger: Bool) {
    self.present = present
    self.dismiss = dismiss
    self.followsFinger = followsFinger
    let stage = present.stage
    let rest = present.end.sample(on: stage)
    let gone = dismiss.end.sample(on: stage)
    let moves = [
      gone.card.transform.apply(to: stage.card.center)
        - rest.card.transform.apply(to: stage.card.center),
      gone.presenter.transform.apply(to: stage.screen.center)
        - rest.presenter.transform.apply(to: stage.screen.center),
    ]
    let longest = moves[0].length > moves[1].length ? moves[0] : moves[1]
    travel = longest.length >= 50 ? longest : Point(x: 0, y: 200)

    var drag = drag
    if drag.path.isEmpty {
      let move = travel * (followsFinger ? 120 / travel.length : 0.65)
      // The finger starts far enough back on the card to stay on the screen.
      let grip = stage.card.inset(by: min(20, stage.card.width / 2, stage.card.height / 2))
      let wanted = grip.center - move * 0.5
      let start = Point(
        x: max(grip.x, min(wanted.x, grip.maxX)), y: max(grip.y, min(wanted.y, grip.maxY)))
      drag.path = (0...12).map { step in
        let point = start + move * Curve.easeInOut.progress(at: Double(step) / 12)
        return Drag.Touch(time: Double(step) * 0.05, x: point.x, y: point.y)
      }
    }
    self.drag = drag
  }

  var duration: Double { release + settling.duration }

  var dismisses: Bool {
    followsFinger ? moved(at: release).length > Self.dismissalDistance : progress(at: release) > 0.5
  }

  func marker(at time: Double) -> Point? {
    drag.showsMarker && (drag.path[0].time...release).contains(time) ? drag.position(at: time) : nil
  }

  func states(at time: Double) -> States {
    let settled =
      time >= duration
      ? 1 : time <= release ? 0 : settling.progress(at: (time - release) / settling.duration)
    if followsFinger {
      var held = present.end
      held.card.translation += SIMD3(moved(at: time).x, moved(at: time).y, 0)
      return held.blended(to: dismisses ? dismiss.end : present.end, by: settled)
    }
    let progress = progress(at: time).blended(to: dismisses ? 1 : 0, by: settled)
    return progress > 0
      ? dismiss.states(at: progress * dismiss.duration, isLinear: true) : present.end
  }

  private var release: Double { drag.path.last?.time ?? 0 }

  private var settling: Timing {
    if followsFinger { return dismisses ? dismiss.animation.timing : Self.springBack }
    let left = dismisses ? 1 - progress(at: release) : progress(at: release)
    return .curve(.easeOut, duration: max(0.1, left * dismiss.duration))
  }

  private func moved(at time: Double) -> Point { drag.position(at: time) - drag.path[0].position }

  private func progress(at time: Double) -> Double {
    let moved = moved(at: time)
    let along = (moved.x * travel.x + moved.y * travel.y) / (travel.length * travel.length)
    return along.clamped(to: 0...1)
  }
}
