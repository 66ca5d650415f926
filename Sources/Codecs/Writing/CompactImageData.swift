/// The zlib stream of a PNG's pixels, made small rather than quickly.
package enum CompactImageData {
  private enum Strategy {
    /// For each row, the one that leaves the smallest differences.
    case bestOf([RowFilter])
    /// No filter but for a row that repeats, since deflate finds the likeness of glyphs by itself.
    case plain
  }

  /// Photos do best with a filter chosen for each row, and flat artwork often with a single one.
  private static let strategies: [Strategy] = [
    .bestOf(RowFilter.allCases), .bestOf([.up]), .bestOf([.none]),
  ]
  private static let usual = Strategy.bestOf([.up, .sub, .paeth])
  private static let run = 60
  /// `run` rows that repeat the one above, by the bytes in a row.
  private static let repeats = Cache<Int, OpenBlocks>(budget: 4)

  /// Tries each way to filter at a quick level, and compresses the best of them thoroughly.
  package static func make(_ source: some RowSource, jobs: Int = 1) throws -> [UInt8] {
    let rows = 0..<source.height
    let sizes = try Parallel.map(strategies.count, jobs: jobs) {
      try LibDeflate.deflate(filter(source, rows: rows, by: strategies[$0]), level: 2).count
    }
    let best = sizes.indices.min { sizes[$0] < sizes[$1] } ?? 0
    return try LibDeflate.deflate(
      filter(source, rows: rows, by: strategies[best]), level: 9)
  }

  /// One pass at a moderate level, for the many frames of an animation. The rows outside `detail`
  /// are all alike, and most of them are never read.
  package static func makeInOnePass(_ source: some RowSource, alikeOutside detail: Range<Int>)
    throws -> [UInt8]
  {
    // Of a run of like rows, all but the first repeat the row above.
    let above = max(0, detail.lowerBound - 1) / run
    let below = max(0, source.height - detail.upperBound - 1) / run
    // Fewer bytes are not worth the seams.
    guard source.bytesPerRow * run * (above + below) >= 1 << 20 else {
      return try LibDeflate.deflate(filter(source, rows: 0..<source.height, by: usual), level: 6)
    }
    let repeated = try repeats.value(for: source.bytesPerRow) {
      let row = [RowFilter.up.rawValue] + [UInt8](repeating: 0, count: source.bytesPerRow)
      return try OpenBlocks(Array(repeatElement(row, count: run).joined()), level: 9)
    }
    let rows = (above > 0 ? 1 + above * run : 0)..<source.height - below * run
    let middle = try OpenBlocks(
      filter(source, rows: rows, by: strategy(for: source, rows: detail)), level: 5)
    let first = above > 0 ? [try OpenBlocks(filter(source, rows: 0..<1, by: usual), level: 6)] : []
    return OpenBlocks.joined(
      first + repeatElement(repeated, count: above) + [middle]
        + repeatElement(repeated, count: below))
  }

  /// The better for some strips of `rows`.
  private static func strategy(for source: some RowSource, rows: Range<Int>) throws -> Strategy {
    let strips = stride(from: rows.lowerBound + 40, to: rows.upperBound - 8, by: 80)
    let sizes = try [usual, .plain].map { strategy in
      let bytes = strips.flatMap { filter(source, rows: $0..<$0 + 8, by: strategy) }
      return try LibDeflate.deflate(bytes, level: 6).count
    }
    return sizes[1] < sizes[0] ? .plain : usual
  }

  private static func filter(_ source: some RowSource, rows: Range<Int>, by strategy: Strategy)
    -> [UInt8]
  {
    let stride = source.bytesPerRow
    let channels = source.channels
    let bandHeight = min(32, rows.count)
    let band = Scratch<UInt8>(repeating: 0, count: (bandHeight + 1) * stride)
    let trial = Scratch<UInt8>(count: stride)
    defer { withExtendedLifetime((band, trial)) {} }
    let top = rows.lowerBound
    if top > 0 { source.read(rows: top - 1..<top, into: band.start) }
    return [UInt8](count: rows.count * (stride + 1)) { output in
      for y in rows {
        let above = band.start + (y - top) % bandHeight * stride
        if above == band.start {
          if y > top { above.update(from: above + bandHeight * stride, count: stride) }
          source.read(rows: y..<min(y + bandHeight, rows.upperBound), into: above + stride)
        }
        let line = output + (y - top) * (stride + 1)
        guard case .bestOf(let filters) = strategy else {
          let filter: RowFilter = memcmp(above, above + stride, stride) == 0 ? .up : .none
          line[0] = filter.rawValue
          filter.apply(
            to: above + stride, above: above, count: stride, channels: channels, into: line + 1)
          continue
        }
        var lowest = UInt32.max
        for filter in filters where lowest > 0 {
          filter.apply(
            to: above + stride, above: above, count: stride, channels: channels, into: trial.start)
          let cost = magnitude(trial.start, count: stride)
          guard cost < lowest else { continue }
          lowest = cost
          line[0] = filter.rawValue
          (line + 1).update(from: trial.start, count: stride)
        }
      }
    }
  }

  /// Rows whose differences are small compress well.
  private static func magnitude(_ differences: UnsafePointer<UInt8>, count: Int) -> UInt32 {
    var sum: UInt32 = 0
    for i in 0..<count { sum &+= UInt32(min(differences[i], 0 &- differences[i])) }
    return sum
  }
}
