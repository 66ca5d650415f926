/// Which frames a GIF shows, and when. Browsers slow any delay under 2 cs to 10 cs, so a movie
/// of more than 50 frames a second loses frames and keeps its length.
struct GIFSchedule {
  let indices: [Int]
  /// In centiseconds: when each of those frames starts, and then when the last one ends.
  let times: [Int]

  private static let shortestDelay = 2

  init(_ movie: Movie) {
    let step = Self.shortestDelay
    guard movie.fps * Double(step) > 100 else {
      indices = Array(0..<movie.frameCount)
      times = (0...movie.frameCount).map { movie.start(of: $0, unitsPerSecond: 100) }
      return
    }
    let total = max(step, movie.start(of: movie.frameCount, unitsPerSecond: 100))
    let starts = (0..<total / step).map { $0 * step }
    let last = movie.frameCount - 1
    indices =
      starts.dropLast().map { min(last, Int((Double($0) * movie.fps / 100).rounded())) } + [last]
    times = starts + [total]
  }
}
