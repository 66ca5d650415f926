/// How much of each pixel of an area a shape covers, from 0 to 255.
package struct Stencil: Sendable {
  package let area: PixelRect
  /// Bytes from one row to the next: a multiple of four, as Cairo needs.
  package let stride: Int
  package var bytes: [UInt8]

  /// An empty stencil.
  package init(area: PixelRect) {
    self.area = area
    stride = (area.width + 3) / 4 * 4
    bytes = [UInt8](repeating: 0, count: stride * area.height)
  }

  /// Adds `other`, moved by whole pixels to lie inside this area. Shapes that meet leave no seam.
  package mutating func add(_ other: Stencil, movedBy move: (x: Int, y: Int)) {
    let first = (other.area.y + move.y - area.y) * stride + other.area.x + move.x - area.x
    let stride = stride
    bytes.withUnsafeMutableBufferPointer { output in
      other.bytes.withUnsafeBufferPointer { input in
        guard let output = output.baseAddress, let input = input.baseAddress else { return }
        for y in 0..<other.area.height {
          let to = output + first + y * stride
          let from = input + y * other.stride
          for x in 0..<other.area.width { to[x] &+= min(from[x], ~to[x]) }
        }
      }
    }
  }

  /// The coverage that each of `rows` has, if they lie inside the area and are all alike.
  func commonRow(of rows: Range<Int>) -> [UInt8]? {
    guard rows.clamped(to: area.rows) == rows else { return nil }
    return bytes.withUnsafeBufferPointer { bytes in
      guard let first = bytes.baseAddress?.advanced(by: (rows.lowerBound - area.y) * stride),
        memcmp(first, first + stride, (rows.count - 1) * stride) == 0
      else { return nil }
      return Array(UnsafeBufferPointer(start: first, count: area.width))
    }
  }

  /// The first run of wholly covered pixels in row `y`, as columns of the canvas.
  func solidColumns(row y: Int) -> Range<Int> {
    guard area.rows.contains(y) else { return 0..<0 }
    return bytes.withUnsafeBufferPointer { bytes in
      guard let coverage = bytes.baseAddress?.advanced(by: (y - area.y) * stride) else {
        return 0..<0
      }
      let edge = Self.end(of: 0, at: 0, in: coverage, count: area.width)
      let start = Self.end(ofRunAt: edge, in: coverage, count: area.width) { $0 != 255 }
      return area.x + start..<area.x + Self.end(of: 255, at: start, in: coverage, count: area.width)
    }
  }

  /// Paints row `y` of `image` over `row`, through this stencil.
  /// `scratch` holds as many bytes as `row`.
  func paint(
    _ image: SmoothImage, row y: Int, over row: PixelRow, scratch: UnsafeMutablePointer<UInt8>
  ) {
    guard area.rows.contains(y) else { return }
    bytes.withUnsafeBufferPointer { bytes in
      guard let coverage = bytes.baseAddress?.advanced(by: (y - area.y) * stride) else { return }
      var start = 0
      while start < area.width {
        let first = coverage[start]
        let isEdge = first != 0 && first != 255
        let end =
          isEdge
          ? Self.end(ofRunAt: start, in: coverage, count: area.width) { $0 != 0 && $0 != 255 }
          : Self.end(of: first, at: start, in: coverage, count: area.width)
        defer { start = end }
        guard first != 0 else { continue }
        let edge = PixelRow(scratch, count: end - start, channels: row.channels)
        image.read(
          row: y, from: area.x + start, into: isEdge ? edge : row[area.x + start..<area.x + end])
        guard isEdge else { continue }
        for x in start..<end {
          row[area.x + x..<area.x + x + 1].blend(
            scratch + (x - start) * row.channels, channels: row.channels,
            opacity: UInt32(coverage[x]))
        }
      }
    }
  }

  /// Nearly all of a row is clear or solid, and that goes sixteen at a time.
  @inline(__always) private static func end(
    of value: UInt8, at start: Int, in coverage: UnsafePointer<UInt8>, count: Int
  ) -> Int {
    let eight = UInt64(value) &* 0x0101_0101_0101_0101
    let raw = UnsafeRawPointer(coverage)
    var end = start
    while end &+ 16 <= count, raw.loadUnaligned(fromByteOffset: end, as: UInt64.self) == eight,
      raw.loadUnaligned(fromByteOffset: end &+ 8, as: UInt64.self) == eight
    {
      end &+= 16
    }
    return Self.end(ofRunAt: end, in: coverage, count: count) { $0 == value }
  }

  @inline(__always) private static func end(
    ofRunAt start: Int, in coverage: UnsafePointer<UInt8>, count: Int, while holds: (UInt8) -> Bool
  ) -> Int {
    var end = start
    while end < count, holds(coverage[end]) { end &+= 1 }
    return end
  }
}
