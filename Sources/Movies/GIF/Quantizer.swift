/// Chooses a palette: the commonest colours exactly, and the rest by splitting and k-means.
enum Quantizer {
  /// Some samples, by the sums that give their mean and their spread.
  private struct Cluster {
    var weight = 0.0
    var sum = SIMD3<Double>.zero
    var squares = SIMD3<Double>.zero

    var mean: SIMD3<Double> { sum / weight }
    /// The squared error along each axis, if all the samples were drawn in the mean colour.
    var error: SIMD3<Double> { squares - sum * sum / weight }

    var color: Pixel {
      let mean = mean + 0.5
      return Pixel(red: Int32(mean.x), green: Int32(mean.y), blue: Int32(mean.z))
    }

    mutating func add(_ other: Cluster) {
      weight += other.weight
      sum += other.sum
      squares += other.squares
    }
  }

  private static let mostExactColors = 96
  private static let mostPoints = 20_000
  private static let refinements = 8

  static func palette(for samples: [Pixel]) -> Palette {
    let counts = histogram(samples)
    guard counts.count > Palette.capacity else { return Palette(counts.map(\.color)) }
    // A large flat area would show the least error as a tint or as a pattern.
    let common = counts.filter { $0.count * 500 >= samples.count }
    let exact = common.sorted { $0.count > $1.count }.prefix(mostExactColors).map(\.color)
    let pinned = Set(exact)
    let points = merged(counts.filter { !pinned.contains($0.color) })
    var colors = exact + split(points, into: Palette.capacity - exact.count)
    for _ in 0..<refinements { refine(&colors, from: exact.count, toFit: points) }
    return Palette(colors)
  }

  private static func histogram(_ samples: [Pixel]) -> [(color: Pixel, count: Int)] {
    // Most samples repeat the one before, and each such run is sorted as one.
    var runs: [UInt64] = []
    for sample in samples {
      let key = UInt64(sample.word) << 32
      if let last = runs.last, last >> 32 == key >> 32 {
        runs[runs.count - 1] += 1
      } else {
        runs.append(key + 1)
      }
    }
    var counts: [(color: Pixel, count: Int)] = []
    for run in runs.sorted() {
      let color = Pixel(word: UInt32(run >> 32))
      if counts.last?.color != color { counts.append((color, 0)) }
      counts[counts.count - 1].count += Int(run & 0xFFFF_FFFF)
    }
    return counts
  }

  /// Joins colours that differ only in their low bits, until few enough are left.
  private static func merged(_ counts: [(color: Pixel, count: Int)]) -> [Cluster] {
    var mask: UInt32 = 0xFF
    while Set(counts.lazy.map { $0.color.word & (mask * 0x01_0101) }).count > mostPoints {
      mask = mask << 1 & 0xFF
    }
    var cells: [UInt32: Cluster] = [:]
    for (color, count) in counts {
      let value = SIMD3(Double(color.red), Double(color.green), Double(color.blue))
      // Small vivid things, such as icons and tinted text, draw the eye more than their area says.
      let weight = Double(count) * (1 + (value.max() - value.min()) / 32)
      cells[color.word & (mask * 0x01_0101), default: Cluster()]
        .add(Cluster(weight: weight, sum: value * weight, squares: value * value * weight))
    }
    return cells.sorted { $0.key < $1.key }.map(\.value)
  }

  /// Again and again, cuts the group with the most error at the mean of its widest axis.
  private static func split(_ points: [Cluster], into count: Int) -> [Pixel] {
    func group(_ points: [Cluster]) -> (points: [Cluster], total: Cluster, error: Double) {
      let total = points.reduce(into: Cluster()) { $0.add($1) }
      return (points, total, points.count > 1 ? total.error.sum() : 0)
    }
    var groups = [group(points)]
    while groups.count < count,
      let worst = groups.indices.max(by: { groups[$0].error < groups[$1].error }),
      groups[worst].error > 0
    {
      var (points, total, _) = groups[worst]
      let axis = (0..<3).max { total.error[$0] < total.error[$1] } ?? 0
      let cut = points.partition { $0.mean[axis] > total.mean[axis] }
      guard cut > 0, cut < points.count else {
        groups[worst].error = 0
        continue
      }
      groups[worst] = group(Array(points[..<cut]))
      groups.append(group(Array(points[cut...])))
    }
    return groups.map(\.total.color)
  }

  /// Moves each colour from `first` on to the mean of the points that are nearest to it.
  private static func refine(_ colors: inout [Pixel], from first: Int, toFit points: [Cluster]) {
    let palette = Palette(colors)
    var clusters = [Cluster](repeating: Cluster(), count: colors.count)
    for point in points {
      let color = point.color
      clusters[palette.nearest(red: color.red, green: color.green, blue: color.blue)].add(point)
    }
    for index in first..<colors.count where clusters[index].weight > 0 {
      colors[index] = clusters[index].color
    }
  }
}
