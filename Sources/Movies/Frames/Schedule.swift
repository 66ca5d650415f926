/// Which of a movie's frames a file shows, and when. Browsers play a delay of 10 ms or less as
/// 100 ms, so a movie that is too quick for that loses frames, and keeps its length and its end.
struct Schedule {
  let indices: [Int]
  /// When each of those frames starts, and then when the last one ends.
  let times: [Int]
}

extension Schedule {
  /// Times are in frames. Every delay is at least 11 ms.
  init(inFramesOf movie: Movie) {
    let step = Int((movie.fps * 0.011).rounded(.up))
    self.init(movie, total: movie.frameCount, step: step) { $0 }
  }

  /// Times are in centiseconds. Every delay is at least 2.
  init(inCentisecondsOf movie: Movie) {
    guard movie.fps > 50 else {
      let times = (0...movie.frameCount).map { movie.start(of: $0, unitsPerSecond: 100) }
      self.init(indices: Array(0..<movie.frameCount), times: times)
      return
    }
    self.init(movie, total: movie.start(of: movie.frameCount, unitsPerSecond: 100), step: 2) {
      Int((Double($0) * movie.fps / 100).rounded())
    }
  }

  private init(_ movie: Movie, total: Int, step: Int, frameAt: (Int) -> Int) {
    let end = max(step, total)
    let starts = (0..<end / step).map { $0 * step }
    let last = movie.frameCount - 1
    indices = starts.dropLast().map { min(last, frameAt($0)) } + [last]
    times = starts + [end]
  }
}
