/// Finds the same nearest colour as its palette does, but looks only at those that can be nearest
/// somewhere in the colour's own cell of the cube.
struct NearestColors: Sendable {
  private static var side: Int32 { 16 }

  private let palette: Palette
  /// Each cell's candidates, with the palette's index in place of the alpha.
  private let candidates: [UInt32]
  private let starts: [Int]

  init(_ palette: Palette) {
    let cells = 0..<256 / Self.side
    /// For each cell along a channel, each colour's least and greatest squared distance from it.
    func reaches(_ channel: Int) -> [(least: [Int32], most: [Int32])] {
      cells.map { cell in
        let offsets = palette.colors.map { Int32($0[channel]) - cell * Self.side }
        return (
          offsets.map { max(0, -$0, $0 - Self.side + 1) }.map { $0 * $0 },
          offsets.map { max($0, Self.side - 1 - $0) }.map { $0 * $0 }
        )
      }
    }
    let (reds, greens, blues) = (reaches(0), reaches(1), reaches(2))
    var candidates: [UInt32] = []
    var starts = [0]
    for blue in blues {
      for green in greens {
        for red in reds {
          let count = palette.colors.count
          let bound = Self.leastSum(red.most, green.most, blue.most, count: count)
          for i in 0..<count where red.least[i] &+ green.least[i] &+ blue.least[i] <= bound {
            candidates.append(palette.colors[i].word & 0xFF_FFFF | UInt32(i) << 24)
          }
          starts.append(candidates.count)
        }
      }
    }
    (self.palette, self.candidates, self.starts) = (palette, candidates, starts)
  }

  /// Each value may lie up to 768 outside 0 to 255.
  func index(red: Int32, green: Int32, blue: Int32) -> Int {
    guard (red | green | blue) & ~255 == 0 else {
      return palette.nearest(red: red, green: green, blue: blue)
    }
    let cell = Int(red >> 4 | green & 0xF0 | (blue & 0xF0) << 4)
    var best = Int32.max
    for word in candidates[starts[cell]..<starts[cell + 1]] {
      let color = Pixel(word: word)
      let (r, g, b) = (color.red &- red, color.green &- green, color.blue &- blue)
      best = min(best, (r &* r &+ g &* g &+ b &* b) &<< 8 | Int32(color.alpha))
    }
    return Int(best & 0xFF)
  }

  private static func leastSum(
    _ a: UnsafePointer<Int32>, _ b: UnsafePointer<Int32>, _ c: UnsafePointer<Int32>, count: Int
  ) -> Int32 {
    var least = Int32.max
    for i in 0..<count { least = min(least, a[i] &+ b[i] &+ c[i]) }
    return least
  }
}
