/// Draws and encodes a movie's frames, one on each core.
struct FrameReader: Sendable {
  let movie: Movie
  let width: Int
  let height: Int
  let jobs: Int
  private let file: String

  /// Bounds the frames in memory together, however many cores there are.
  private static let pixelBudget = 32_000_000

  init(_ movie: Movie, jobs: Int, file: String) throws {
    let first = try movie.frame(0)
    try Limits.checkImage(width: first.width, height: first.height, file: file)
    self.movie = movie
    self.file = file
    width = first.width
    height = first.height
    self.jobs = max(1, min(jobs, Self.pixelBudget / (width * height)))
  }

  func source(_ index: Int) throws -> any RowSource {
    let source = try movie.frame(index)
    guard fits(source) else {
      throw AlertShotError(
        "frame \(index) is \(source.width)x\(source.height) px but the first is \(width)x\(height); "
          + "give every frame one size", file: file)
    }
    return source
  }

  func fits(_ source: any RowSource) -> Bool { source.width == width && source.height == height }

  /// Takes the frames at `indices` through four stages. A held frame is not even drawn.
  ///
  /// - Parameters:
  ///   - indices: The movie's frames, as the file shows them.
  ///   - times: When each of them starts, and then when the last ends, in the file's own unit.
  ///   - longest: The most time that the file can give one frame. A longer one is written in parts.
  ///   - lead: How many frames a core may finish while it waits for a slow one.
  ///   - progress: Called `frameCount` times in all.
  ///   - draw: Makes the frame at an index, on any core.
  ///   - plan: Sees the frames in order. It returns `nil` for one that changes nothing.
  ///   - encode: Compresses a plan, on any core.
  ///   - write: Is given the results in order, each with how long it shows.
  func process<Drawn, Plan, Encoded>(
    _ indices: [Int], times: [Int], longest: Int, lead: Int = 2, progress: @Sendable () -> Void,
    draw: @Sendable (Int) throws -> Drawn, plan: @escaping (Drawn) -> Plan?,
    encode: @Sendable (Plan) throws -> Encoded, write: @escaping (Encoded, Int) throws -> Void
  ) throws {
    let positions = indices.indices.filter {
      $0 == 0 || movie.original(indices[$0]) != movie.original(indices[$0 - 1])
    }
    let relay = Relay(count: positions.count, window: jobs * lead)
    // The relay lets one thread at a time into each.
    nonisolated(unsafe) let plan = plan
    nonisolated(unsafe) let write = write
    // A frame's length is known only when the next one comes.
    nonisolated(unsafe) var held: (frame: Encoded, start: Int)?
    @Sendable func hold(_ next: Encoded?, from time: Int) throws {
      defer { held = next.map { ($0, time) } }
      guard let (frame, start) = held else { return }
      let length = time - start
      let parts = max(1, (length + longest - 1) / longest)
      for part in 0..<parts {
        try write(frame, length * (part + 1) / parts - length * part / parts)
      }
    }
    try Parallel.forEach(positions.count, jobs: jobs) { number in
      let drawn = Result { try draw(indices[positions[number]]) }
      let planned = relay.turn(number) { drawn.map(plan) }
      let encoded = Result { try planned.get().map(encode) }
      try relay.finish(number) {
        try encoded.get().map { try hold($0, from: times[positions[number]]) }
      }
      let share = [number, number + 1].map { $0 * movie.frameCount / positions.count }
      for _ in share[0]..<share[1] { progress() }
    }
    try hold(nil, from: times[indices.count])
  }
}
