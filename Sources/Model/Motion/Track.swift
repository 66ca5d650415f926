/// A layer's state at one moment of a track.
public struct Keyframe: Hashable, Sendable {
  /// The moment, as a fraction of the track from 0 to 1.
  public var at: Double
  /// How the layer differs from rest. Empty is rest.
  public var effects: [Effect]
  /// The curve from here to the next keyframe, in place of the track's timing.
  public var curve: Curve?

  /// Makes a keyframe.
  public init(at: Double, _ effects: [Effect] = [], curve: Curve? = nil) {
    self.at = at
    self.effects = effects
    self.curve = curve
  }
}

/// One layer's keyframes. The curve or spring runs anew between each keyframe and the next.
public struct Track: Hashable, Sendable, ExpressibleByArrayLiteral {
  /// In order of time.
  public var keyframes: [Keyframe]
  /// The track's own timing, in place of its animation's.
  public var timing: Timing?
  /// Seconds before the track starts.
  public var delay: Double

  /// Makes a track.
  public init(_ keyframes: [Keyframe], timing: Timing? = nil, delay: Double = 0) {
    self.keyframes = keyframes
    self.timing = timing
    self.delay = delay
  }

  /// Makes a track that shares its animation's timing.
  public init(arrayLiteral keyframes: Keyframe...) {
    self.init(keyframes)
  }

  package init(from start: [Effect] = [], to end: [Effect] = [], curve: Curve? = nil) {
    self.init([Keyframe(at: 0, start, curve: curve), Keyframe(at: 1, end)])
  }

  /// The same states in the opposite order, on its animation's timing.
  var reversed: Track {
    let curves = [nil] + keyframes.map(\.curve)
    return Track(
      zip(keyframes, curves).reversed().map { Keyframe(at: 1 - $0.at, $0.effects, curve: $1) })
  }

  package func validate() throws {
    try timing?.validate()
    guard (0...Limits.seconds).contains(delay) else {
      throw AlertShotError("a delay must lie between 0 and 10,000 seconds")
    }
    var previous = 0.0
    for keyframe in keyframes {
      guard (previous...1).contains(keyframe.at) else {
        throw AlertShotError(
          "a keyframe at \(keyframe.at.text()) is out of order; 'at' must rise from 0 to 1")
      }
      previous = keyframe.at
      try keyframe.curve.map { try Timing.curve($0, duration: 1).validate() }
      for effect in keyframe.effects { try effect.validate() }
    }
  }

  /// The state `time` seconds into the animation. A finger scrubs without easing: `isLinear`.
  func state(at time: Double, timing shared: Timing, isLinear: Bool, frame: Rect, stage: Stage)
    -> LayerState
  {
    func state(_ keyframe: Keyframe?) -> LayerState {
      LayerState(keyframe?.effects ?? [], frame: frame, stage: stage)
    }
    let timing = timing ?? shared
    let fraction = time >= delay + timing.duration ? 1 : (time - delay) / timing.duration
    guard let next = keyframes.firstIndex(where: { $0.at > fraction }) else {
      return state(keyframes.last)
    }
    guard next > 0 else { return state(keyframes.first) }
    let from = keyframes[next - 1]
    let to = keyframes[next]
    let local = (fraction - from.at) / (to.at - from.at)
    let progress = isLinear ? local : from.curve?.progress(at: local) ?? timing.progress(at: local)
    return state(from).blended(to: state(to), by: progress)
  }
}
