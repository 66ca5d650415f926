import AlertShotGeometry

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
        let isSolid = coverage[start] == 255
        var end = start + 1
        // Nearly all of a row is solid, and that goes eight at a time.
        while isSolid, end + 8 <= area.width,
          UnsafeRawPointer(coverage + end).loadUnaligned(as: UInt64.self) == .max
        {
          end += 8
        }
        while end < area.width, (coverage[end] == 255) == isSolid { end += 1 }
        defer { start = end }
        let edge = PixelRow(scratch, count: end - start, channels: row.channels)
        image.read(
          row: y, from: area.x + start, into: isSolid ? row[area.x + start..<area.x + end] : edge)
        guard !isSolid else { continue }
        for x in start..<end where coverage[x] != 0 {
          row[area.x + x..<area.x + x + 1].blend(
            scratch + (x - start) * row.channels, channels: row.channels,
            opacity: UInt32(coverage[x]))
        }
      }
    }
  }
}
