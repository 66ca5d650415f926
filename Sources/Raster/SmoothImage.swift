import Synchronization

/// A small, blurred image that stands for one `cell` times its size. Its rows are stretched once,
/// so that an output row is one vectorised mix of two of them.
package struct SmoothImage: Sendable {
  private static let lastID = Atomic(0)

  /// Stands for the pixels in a key, without keeping them.
  let id: Int = lastID.add(1, ordering: .relaxed).newValue
  private let stretched: Raster
  private let cell: Double
  private let corner: (x: Int, y: Int)

  /// It stands for `width` pixels of each row of the full image, from `corner` on.
  package init(
    _ small: Raster, cell: Int, width: Int, channels: Int, corner: (x: Int, y: Int) = (0, 0)
  ) {
    self.corner = corner
    var small = small.converted(channels: channels)
    small.bytes += [UInt8](repeating: 0, count: 8)
    let count = small.width
    let stride = small.stride
    self.cell = Double(cell)
    stretched = Raster(width: width, height: small.height, channels: channels) { output in
      small.withPixels { input in
        for y in 0..<small.height {
          let line = PixelRow(
            UnsafeMutablePointer(mutating: input + y * stride), count: count, channels: channels)
          PixelRow(output + y * width * channels, count: width, channels: channels)
            .resample(line, from: 0.5 / Double(cell), step: 1 / Double(cell))
        }
      }
    }
  }

  package var byteCount: Int { stretched.bytes.count }
  var channels: Int { stretched.channels }

  /// The pixels of `area`, which lies inside the full image.
  package func raster(of area: PixelRect) -> Raster {
    Raster(width: area.width, height: area.height, channels: channels) { output in
      for line in 0..<area.height {
        let row = PixelRow(
          output + line * area.width * channels, count: area.width, channels: channels)
        read(row: area.y + line, from: area.x, into: row)
      }
    }
  }

  func read(row y: Int, from x: Int, into row: PixelRow) {
    let tap = Tap((Double(y - corner.y) + 0.5) / cell, limit: stretched.height)
    stretched.withPixels { pixels in
      let first = pixels + (x - corner.x) * channels
      row.mix(
        first + tap.low * stretched.stride, first + tap.high * stretched.stride,
        weight: UInt16(tap.weight))
    }
  }
}
