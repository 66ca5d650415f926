/// The ways in which PNG predicts a byte from its neighbours, to store only the difference.
enum RowFilter: UInt8, CaseIterable {
  case none, sub, up, average, paeth

  /// Writes the differences for the `count` bytes of `row`.
  func apply(
    to row: UnsafePointer<UInt8>, above: UnsafePointer<UInt8>, count: Int, channels: Int,
    into output: UnsafeMutablePointer<UInt8>
  ) {
    @inline(__always) func subtract(_ predict: (UInt8, UInt8, UInt8) -> UInt8) {
      for i in 0..<channels { output[i] = row[i] &- predict(0, above[i], 0) }
      for i in channels..<count {
        output[i] = row[i] &- predict(row[i &- channels], above[i], above[i &- channels])
      }
    }
    switch self {
    case .none: output.update(from: row, count: count)
    case .sub: subtract { left, _, _ in left }
    case .up: subtract { _, up, _ in up }
    case .average: subtract { left, up, _ in Self.mean(left, up) }
    case .paeth: subtract(Self.nearest)
    }
  }

  /// Rebuilds a row from the `count` differences in `input`.
  func undo(
    _ input: UnsafePointer<UInt8>, above: UnsafePointer<UInt8>, count: Int, channels: Int,
    into row: UnsafeMutablePointer<UInt8>
  ) {
    // Each pixel waits for the one before it, so that one is kept in registers.
    @inline(__always) func add(_ predict: (UInt8, UInt8, UInt8) -> UInt8) {
      var (red, green, blue, alpha): (UInt8, UInt8, UInt8, UInt8) = (0, 0, 0, 0)
      @inline(__always) func step(_ left: inout UInt8, _ i: Int, isFirst: Bool) {
        left = input[i] &+ predict(left, above[i], isFirst ? 0 : above[i &- channels])
        row[i] = left
      }
      @inline(__always) func pixel(at i: Int, isFirst: Bool) {
        step(&red, i, isFirst: isFirst)
        step(&green, i &+ 1, isFirst: isFirst)
        step(&blue, i &+ 2, isFirst: isFirst)
        if channels == 4 { step(&alpha, i &+ 3, isFirst: isFirst) }
      }
      pixel(at: 0, isFirst: true)
      var i = channels
      while i < count {
        pixel(at: i, isFirst: false)
        i &+= channels
      }
    }
    switch self {
    case .none: row.update(from: input, count: count)
    case .sub: add { left, _, _ in left }
    case .up: for i in 0..<count { row[i] = input[i] &+ above[i] }
    case .average: add { left, up, _ in Self.mean(left, up) }
    case .paeth: add(Self.nearest)
    }
  }

  @inline(__always) private static func mean(_ left: UInt8, _ up: UInt8) -> UInt8 {
    (left & up) &+ (left ^ up) >> 1
  }

  /// Paeth's predictor: the neighbour nearest to `left + up - corner`.
  @inline(__always) private static func nearest(left: UInt8, up: UInt8, corner: UInt8) -> UInt8 {
    let down = Int16(up) &- Int16(corner)
    let across = Int16(left) &- Int16(corner)
    let toCorner = (down &+ across).magnitude
    let other = across.magnitude <= toCorner ? up : corner
    return down.magnitude <= min(across.magnitude, toCorner) ? left : other
  }
}
