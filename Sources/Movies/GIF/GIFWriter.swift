/// Writes a GIF with one palette, in which a pixel's index depends only on its colour and its
/// place. So what does not change cannot flicker, and a moving card leaves no trail.
struct GIFWriter {
  let frames: FrameReader
  let file: AtomicFile

  private static let sampledFrames = 32
  private static let sampledKeyFrames = 128
  private static let sampledPixels = 500_000

  func write(progress: @Sendable () -> Void) throws {
    let schedule = Schedule(inCentisecondsOf: frames.movie)
    let samples =
      try frames.movie.keyFrames.map { try self.samples(of: $0, most: Self.sampledKeyFrames) }
      ?? self.samples(of: schedule.indices, most: Self.sampledFrames)
    let palette = Quantizer.palette(for: samples)
    try file.append(header(palette))
    var last = LastFrame<IndexedFrame> { $0.isSame(as: $1) }
    let dither = Dither(palette, matte: frames.movie.matte)
    try frames.process(
      schedule.indices, times: schedule.times, longest: 0xFFFF, progress: progress,
      draw: { dither.indices(of: try frames.source($0)) }, plan: { last.advance(to: $0) },
      encode: { GIFImage($0.frame, after: $0.earlier) }, write: append)
    // A comment extension, and the trailer.
    let mark = Array(FileKind.movie.mark.utf8)
    try file.append([0x21, 0xFE, UInt8(mark.count)] + mark + [0, 0x3B])
  }

  /// Pixels from all over frames from all through the movie, the first and the last among them.
  private func samples(of indices: [Int], most: Int) throws -> [Pixel] {
    let frames = frames
    let matte = frames.movie.matte
    let count = min(indices.count, most)
    // Rows and columns are thinned alike, and each frame gives different ones.
    let surplus = Double(frames.width * frames.height * count) / Double(Self.sampledPixels)
    let step = Int(surplus.squareRoot().rounded(.up))
    let drawn = Cache<Int, any RowSource>(budget: frames.jobs)
    return try Parallel.map(count, jobs: frames.jobs) { number in
      let index = indices[number * (indices.count - 1) / max(1, count - 1)]
      let source = try drawn.value(for: frames.movie.original(index)) { try frames.source(index) }
      var row = [Pixel](repeating: .clear, count: frames.width)
      var samples: [Pixel] = []
      for y in stride(from: number % min(step, frames.height), to: frames.height, by: step) {
        source.read(rows: y..<y + 1, matte: matte, into: &row)
        let first = y / step % min(step, frames.width)
        for x in stride(from: first, to: frames.width, by: step) { samples.append(row[x]) }
      }
      return samples
    }.flatMap { $0 }
  }

  private func header(_ palette: Palette) -> [UInt8] {
    var bytes = Array("GIF89a".utf8)
    bytes += .littleEndian(frames.width, size: 2) + .littleEndian(frames.height, size: 2)
    bytes += [0xF7, 0, 0]  // A global table of 256 colours follows.
    bytes += palette.colors.flatMap { [UInt8].littleEndian($0.word, size: 3) }
    bytes += [UInt8](repeating: 0, count: (256 - palette.colors.count) * 3)
    // This extension counts repeats, with 0 for forever. Without it a GIF plays once.
    guard frames.movie.plays != 1 else { return bytes }
    bytes += [0x21, 0xFF, 11] + Array("NETSCAPE2.0".utf8) + [3, 1]
    return bytes + .littleEndian((frames.movie.plays ?? 1) - 1, size: 2) + [0]
  }

  private func append(_ image: GIFImage, centiseconds: Int) throws {
    let staysOnCanvas: UInt8 = 0x04
    let flags = staysOnCanvas | (image.hasTransparency ? 1 : 0)
    let delay = [UInt8].littleEndian(centiseconds, size: 2)
    try file.append([0x21, 0xF9, 4, flags] + delay + [Palette.transparentIndex, 0])
    try file.append(image.bytes)
  }
}
