extension Raster {
  /// `area` of this opaque image, once it is `factor` times as large.
  package func enlarged(by factor: Double, in area: PixelRect) -> Raster {
    func taps(_ places: Range<Int>, limit: Int) -> [Tap] {
      places.map { Tap((Double($0) + 0.5) * (1 / factor), limit: limit) }
    }
    let columns = taps(area.x..<area.maxX, limit: width)
    let lines = taps(area.rows, limit: height)
    let (top, bottom) = (lines.first?.low ?? 0, lines.last?.high ?? 0)
    let stretched = Raster(width: area.width, height: bottom - top + 1, channels: 3) { output in
      withPixels { input in
        var place = output
        for line in top...bottom {
          for column in columns {
            pixel(at: column, inRow: input + line &* stride).store(to: place, channels: 3)
            place += 3
          }
        }
      }
    }
    return Raster(width: area.width, height: area.height, channels: 3) { output in
      stretched.withPixels { input in
        for (y, line) in lines.enumerated() {
          PixelRow(output + y * stretched.stride, count: area.width, channels: 3).mix(
            input + (line.low - top) * stretched.stride,
            input + (line.high - top) * stretched.stride, weight: UInt16(line.weight))
        }
      }
    }
  }

  /// The same, as it looks through `lens`. `placement` maps the lens's coordinates to `area`'s.
  package func refracted(in area: PixelRect, by lens: Lens?, placement: Transform, factor: Double)
    -> Raster
  {
    var seen = enlarged(by: factor, in: area)
    let shrink = 1 / factor
    seen.bytes.withUnsafeMutableBufferPointer { output in
      guard let output = output.baseAddress else { return }
      withPixels { input in
        lens?.forEachBentPixel(in: area, placement: placement) { index, source in
          let column = Tap(source.x * shrink, limit: width)
          let line = Tap(source.y * shrink, limit: height)
          pixel(at: column, inRow: input + line.low &* stride)
            .blended(to: pixel(at: column, inRow: input + line.high &* stride), weight: line.weight)
            .store(to: output + index &* 3, channels: 3)
        }
      }
    }
    return seen
  }

  @inline(__always)
  private func pixel(at column: Tap, inRow row: UnsafePointer<UInt8>) -> Pixel {
    Pixel(row + column.low &* channels, channels: channels)
      .blended(to: Pixel(row + column.high &* channels, channels: channels), weight: column.weight)
  }
}
