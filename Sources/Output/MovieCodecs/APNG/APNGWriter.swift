import AlertShotCodecs
import AlertShotCore
import AlertShotPixel

/// Writes an animated PNG.
///
/// Once a frame has shown the bare screen, that frame stays on the canvas, and later ones are
/// layers that are blended over it and taken off again. Until then frames are changed rectangles:
/// the format cannot put the screen on the canvas without showing it.
final class APNGWriter {
  /// What one frame is made from.
  private struct Plan: Sendable {
    let picture: Bitmap
    let canvas: Bitmap?
    let layer: (any RowSource)?
  }

  private let frames: FrameReader
  private let file: AtomicFile
  private let schedule: Schedule
  private var canvas: Bitmap?
  private var canvasIsBare = false
  private var written = 0
  private var sequence = 0

  init(frames: FrameReader, file: AtomicFile) {
    self.frames = frames
    self.file = file
    schedule = Schedule(inFramesOf: frames.movie)
  }

  func write(progress: () -> Void) throws {
    let jobs = frames.jobs
    let longest = Int(min(65_535, 65_535 * frames.movie.fps))
    var held = HeldFrame(longest: longest, write: append)
    try file.append(header)
    try frames.forEachBatch(of: schedule.indices, progress: progress) { stills in
      let plans = try plan(stills)
      let encoded = try Parallel.map(plans.count, jobs: jobs) {
        try APNGFrame(plans[$0].picture, canvas: plans[$0].canvas, layer: plans[$0].layer)
      }
      for (still, frame) in zip(stills, encoded) {
        try held.replace(with: frame, at: schedule.times[still.position])
      }
    }
    try held.finish(at: schedule.times[schedule.indices.count])
    try file.append(PNGChunk.end)
    try file.overwriteStart(with: header)
  }

  private var header: [UInt8] {
    PNGChunk.start(width: frames.width, height: frames.height, hasAlpha: true)
      + PNGChunk.make("acTL", .bigEndian(written) + .bigEndian(frames.movie.plays ?? 0))
  }

  private func plan(_ stills: [Still]) throws -> [Plan] {
    let frames = frames
    let indices = stills.map { schedule.indices[$0.position] }
    let layers = try Parallel.map(stills.count, jobs: frames.jobs) { index in
      frames.movie.base == nil ? nil : try frames.movie.layer(indices[index])
    }
    return zip(stills, layers).map { still, layer in
      if canvasIsBare, let layer, frames.fits(layer) {
        return Plan(picture: still.picture, canvas: canvas, layer: layer)
      }
      defer { (canvas, canvasIsBare) = (still.picture, isMostlyBare(still.picture)) }
      return Plan(picture: still.picture, canvas: canvas, layer: nil)
    }
  }

  /// Whether at least half of the picture is the opaque, bare screen, judged by some of its rows.
  private func isMostlyBare(_ picture: Bitmap) -> Bool {
    guard let base = frames.movie.base, frames.fits(base) else { return false }
    var bare = [Pixel](repeating: .clear, count: picture.width)
    var balance = 0
    for y in stride(from: 0, to: picture.height, by: max(1, picture.height / 32)) {
      base.read(rows: y..<y + 1, into: &bare)
      picture.withRow(y) { row in
        for x in bare.indices { balance += row[x] == bare[x] && row[x].isOpaque ? 1 : -1 }
      }
    }
    return balance >= 0
  }

  private func append(_ frame: APNGFrame, length: Int) throws {
    let rect = frame.rect
    let place = [sequence, rect.width, rect.height, rect.x, rect.y].flatMap {
      [UInt8].bigEndian($0)
    }
    let delay = fraction(frames: length).flatMap { [UInt8].bigEndian($0, size: 2) }
    let operations: [UInt8] = [frame.isTemporary ? 2 : 0, frame.blends ? 1 : 0]
    try file.append(PNGChunk.make("fcTL", place + delay + operations))
    // The first frame is also what a reader that knows no animation shows.
    if written == 0 {
      try file.append(PNGChunk.make("IDAT", frame.data))
    } else {
      sequence += 1
      try file.append(PNGChunk.make("fdAT", .bigEndian(sequence) + frame.data))
    }
    sequence += 1
    written += 1
  }

  /// Seconds as a 16-bit numerator and denominator: exact for a whole frame rate.
  private func fraction(frames count: Int) -> [Int] {
    let fps = frames.movie.fps
    if fps == fps.rounded() { return [count, Int(fps)] }
    let seconds = Double(count) / fps
    let numerator = max(1, min(65_535, (seconds * 65_535).rounded(.down)))
    return [Int(numerator), Int(max(1, min(65_535, (numerator / seconds).rounded())))]
  }
}
