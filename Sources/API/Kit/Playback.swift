/// The poses of one phase of a scene, frame by frame, with nothing drawn yet.
package struct Playback: Sendable {
  package struct Timing: Sendable {
    package let phase: Phase
    package let fps: Double
    /// The seconds at rest in a cycle.
    package let hold: Double

    package init(phase: Phase, fps: Double, hold: Double) {
      self.phase = phase
      self.fps = fps
      self.hold = hold
    }
  }

  package let scene: Scene
  package let samples: [Sample]
  let timing: Timing
  /// Seconds into the phase, for each sample.
  let times: [Double]

  package init(_ scene: Scene, timing: Timing) throws {
    let timeline = try scene.timeline(timing.phase, hold: timing.hold)
    times = try timeline.frameTimes(fps: timing.fps)
    samples = try times.map(timeline.sample)
    self.scene = scene
    self.timing = timing
  }

  /// Up to `wanted` frames, evenly spread from the first to the last.
  func spread(_ wanted: Int) -> [Int] {
    let last = samples.count - 1
    let steps = min(max(1, wanted) - 1, last)
    return steps < 1 ? [last] : (0...steps).map { ($0 * last + steps / 2) / steps }
  }
}
