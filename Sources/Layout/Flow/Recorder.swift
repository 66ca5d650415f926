/// Turns stretches of time into frames. The state in front of it is laid out only when a frame or a
/// step needs that, and once for as long as it stays the same.
struct Recorder {
  struct State {
    var alert: Alert
    var screen: Screen
    var options: SceneOptions
  }

  var state: State {
    didSet {
      laidOut = nil
      isInTake = false
    }
  }
  private(set) var takes: [Take] = []
  /// Of each frame, in seconds.
  private(set) var times: [Double] = []
  private(set) var now = 0.0
  /// With none, time passes and no frame is kept.
  private let fps: Double?
  private var laidOut: Scene?
  private var isInTake = false

  init(_ state: State, fps: Double?) {
    self.state = state
    self.fps = fps
  }

  mutating func scene() throws -> Scene {
    let scene =
      try laidOut
      ?? Scene(
        ResolvedAlert(state.alert, on: state.screen, namesElements: true), options: state.options)
    laidOut = scene
    return scene
  }

  /// Lets time pass. `pose` is given the timeline of `phase`, and the seconds since the call.
  mutating func record(
    _ seconds: Double, of phase: Phase = .present, pose: (Timeline, Double) throws -> Sample
  ) throws {
    let start = now
    now += seconds
    guard let fps else { return }
    let count = try Timeline.frameCount(before: now, fps: fps)
    guard times.count < count else { return }
    let timeline = try scene().timeline(phase)
    for index in times.count..<count {
      let time = Double(index) / fps
      try add(pose(timeline, time - start), at: time)
    }
  }

  /// Adds the last frame, which is exactly at the end.
  mutating func finish(on pose: (Timeline) throws -> Sample) throws {
    try add(pose(scene().timeline(.present)), at: now)
  }

  private mutating func add(_ sample: Sample, at time: Double) throws {
    if !isInTake { takes.append(Take(try scene(), samples: [])) }
    isInTake = true
    takes[takes.count - 1].samples.append(sample)
    times.append(time)
  }
}
