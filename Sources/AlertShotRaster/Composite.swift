import AlertShotCore
import AlertShotGeometry

/// Layers that are flattened a row at a time, so that dimming and compositing happen in the
/// cache, on the way to the encoder.
package struct Composite: RowSource {
  package enum Step: Sendable {
    /// A picture, and a veil over that picture alone.
    case picture(Warp, veil: Veil? = nil)
    /// A veil over everything so far.
    case veil(Veil)
    /// Clears all but the columns given for each row.
    case mask([Range<Int>])
  }

  /// The lowest layer. It sets the size of the canvas, and whether the result has alpha.
  package var ground: Raster
  package var steps: [Step] = []
  /// The part of the canvas that is output.
  package var window: PixelRect
  /// Names everything in this composite but the steps that cover `uniqueRows`.
  package var sharedKey: [Int]?
  /// Canvas rows that other composites with the same `sharedKey` may not share.
  package var uniqueRows: [Range<Int>] = []

  package init(ground: Raster) {
    self.ground = ground
    window = ground.bounds
  }

  package var width: Int { window.width }
  package var height: Int { window.height }
  package var hasAlpha: Bool { ground.channels == 4 }

  package func reuseKey(rows: Range<Int>) -> [Int]? {
    let canvasRows = rows.lowerBound + window.y..<rows.upperBound + window.y
    guard let sharedKey, !uniqueRows.contains(where: canvasRows.overlaps) else { return nil }
    return sharedKey + [window.x, window.y, window.width]
  }

  package func read(rows: Range<Int>, into destination: UnsafeMutablePointer<UInt8>) {
    flatten(rows: rows, into: destination)
    PixelRow(destination, count: rows.count * width, channels: channels).unpremultiply()
  }

  /// The whole window, still premultiplied.
  package var raster: Raster {
    Raster(width: width, height: height, channels: channels) { flatten(rows: 0..<height, into: $0) }
  }

  private func flatten(rows: Range<Int>, into destination: UnsafeMutablePointer<UInt8>) {
    let widestSource = steps.reduce(0) { widest, step in
      if case .picture(let warp, _) = step { max(widest, warp.source.width) } else { widest }
    }
    let rowBytes = ground.width * 4
    let scratchBytes = rowBytes * 3 + widestSource * 4 + 8
    let scratch = UnsafeMutablePointer<UInt8>.allocate(capacity: scratchBytes)
    scratch.initialize(repeating: 0, count: scratchBytes)
    defer { scratch.deallocate() }
    let isCropped = width != ground.width
    ground.withPixels { pixels in
      for (index, y) in rows.enumerated() {
        let output = destination + index * bytesPerRow
        let row = PixelRow(isCropped ? scratch : output, count: ground.width, channels: channels)
        let canvasY = y + window.y
        flatten(
          row, y: canvasY, ground: pixels + canvasY * ground.stride, scratch: scratch + rowBytes)
        if isCropped { output.update(from: scratch + window.x * channels, count: bytesPerRow) }
      }
    }
  }

  private func flatten(
    _ row: PixelRow, y: Int, ground: UnsafePointer<UInt8>, scratch: UnsafeMutablePointer<UInt8>
  ) {
    var rest = steps[...]
    if case .veil(let veil) = rest.first {
      veil.cover(ground, into: row, x: 0, y: y, scratch: scratch)
      rest.removeFirst()
    } else {
      row.start.update(from: ground, count: row.byteCount)
    }
    for step in rest {
      switch step {
      case .veil(let veil):
        veil.cover(row.start, into: row, x: 0, y: y, scratch: scratch)
      case .picture(let warp, let veil):
        warp.draw(row: y, over: row, scratch: scratch + row.count * 4) { sampled, x in
          veil?.cover(sampled.start, into: sampled, x: x, y: y, scratch: scratch)
        }
      case .mask(let kept):
        for cleared in [0..<kept[y].lowerBound, kept[y].upperBound..<row.count] {
          row[cleared].start.update(repeating: 0, count: row[cleared].byteCount)
        }
      }
    }
  }
}
