import AlertShotCore
import AlertShotPixel

/// A picture that differs from the one before it.
struct Still: Sendable {
  /// Its place among the frames that were asked for.
  let position: Int
  let picture: Bitmap
}

/// Draws a movie's frames a few at a time, one on each core.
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

  /// Passes on the frames at `indices` in order, in batches, leaving out those that repeat.
  /// `progress` is called `frameCount` times in all.
  func forEachBatch(
    of indices: [Int], matte: Pixel? = nil, progress: () -> Void, _ body: ([Still]) throws -> Void
  ) throws {
    var last: Bitmap?
    var lastKey: ReuseKey?
    var reported = 0
    let positions = indices.indices.filter {
      $0 == 0 || movie.original(indices[$0]) != movie.original(indices[$0 - 1])
    }
    for start in stride(from: 0, to: positions.count, by: jobs) {
      let count = min(jobs, positions.count - start)
      let sources = try Parallel.map(count, jobs: jobs) {
        try source(indices[positions[start + $0]])
      }
      let keys = [lastKey] + sources.map { $0.reuseKey(rows: 0..<height) }
      lastKey = keys[count]
      let fresh = (0..<count).filter { keys[$0] == nil || keys[$0] != keys[$0 + 1] }
      var stills = try Parallel.map(fresh.count, jobs: jobs) {
        Still(
          position: positions[start + fresh[$0]],
          picture: Bitmap(frame: sources[fresh[$0]], matte: matte))
      }
      stills = stills.filter { still in
        defer { last = still.picture }
        return last?.isSame(as: still.picture) != true
      }
      if !stills.isEmpty { try body(stills) }
      while reported < (start + count) * movie.frameCount / positions.count {
        progress()
        reported += 1
      }
    }
  }
}
