/// The normal track of a font's `trak` table. We apply it ourselves, because HarfBuzz's releases
/// disagree on whether to, and by how much.
struct TrackingTable: Sendable {
  /// Points, and the font units to add to each character at that size.
  private let entries: [(size: Double, value: Double)]

  /// `nil` if the table has no normal track for horizontal text, or is cut short.
  init?(_ table: [UInt8]) {
    var isWhole = true
    func number(at offset: Int, size: Int = 2) -> Int {
      isWhole = isWhole && offset + size <= table.count
      return table.dropFirst(offset).prefix(size).reduce(0) { $0 << 8 | Int($1) }
    }
    let data = number(at: 6)
    let tracks = (0..<number(at: data)).lazy.map { data + 8 + 8 * $0 }
    guard data > 0, let normal = tracks.first(where: { number(at: $0, size: 4) == 0 }) else {
      return nil
    }
    let sizes = number(at: data + 4, size: 4)
    let values = number(at: normal + 6)
    entries = (0..<number(at: data + 2)).map {
      (
        Double(number(at: sizes + 4 * $0, size: 4)) / 65536,
        Double(Int16(truncatingIfNeeded: number(at: values + 2 * $0)))
      )
    }
    guard isWhole, !entries.isEmpty else { return nil }
  }

  /// Whole font units. Past either end of the table, the line through its last two sizes goes on.
  func value(at size: Double) -> Double {
    guard entries.count > 1 else { return entries[0].value }
    let upper = max(1, entries.firstIndex { $0.size >= size } ?? entries.count - 1)
    let low = entries[upper - 1]
    let high = entries[upper]
    let share = high.size == low.size ? 0 : (size - low.size) / (high.size - low.size)
    return low.value.blended(to: high.value, by: share).rounded()
  }
}
