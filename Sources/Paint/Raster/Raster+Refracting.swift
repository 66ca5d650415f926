import AlertShotGeometry
import AlertShotPixel

extension Raster {
  /// `area` of this opaque image, `factor` times as large, as it looks through `lens`. `placement`
  /// maps the lens's coordinates to those of `area`.
  package func refracted(in area: PixelRect, by lens: Lens?, placement: Transform, factor: Double)
    -> Raster
  {
    let back = placement.inverse ?? .identity
    let shrink = 1 / factor
    // Only a band along the edge is bent.
    let clear = lens.map { $0.shape.rect.inset(by: $0.depth + $0.shape.radius * 0.3) }
    let plain =
      placement.x.y == 0 && placement.y.x == 0 ? clear.map(placement.bounds) ?? area.rect : .zero
    let unbent = PixelRect(covering: plain.inset(by: 1))
    let (unbentX, unbentY) = (unbent.x..<unbent.maxX, unbent.rows)
    let (width, height, stride, channels) = (width, height, stride, channels)
    let columns = (area.x..<area.x + area.width).map {
      Tap((Double($0) + 0.5) * shrink, limit: width)
    }
    return Raster(width: area.width, height: area.height, channels: 3) { output in
      withPixels { input in
        @inline(__always) func pixel(_ across: Tap, _ down: Tap) -> Pixel {
          @inline(__always) func row(_ line: Int) -> Pixel {
            let start = input + line &* stride
            return Pixel(start + across.low &* channels, channels: channels).blended(
              to: Pixel(start + across.high &* channels, channels: channels), weight: across.weight)
          }
          return row(down.low).blended(to: row(down.high), weight: down.weight)
        }
        var place = output
        for y in area.rows {
          let line = Tap((Double(y) + 0.5) * shrink, limit: height)
          let straight = unbentY.contains(y) ? unbentX : 0..<0
          for (x, column) in zip(area.x..., columns) {
            if !straight.contains(x), let lens {
              let centre = Point(x: Double(x) + 0.5, y: Double(y) + 0.5)
              let point = placement.apply(to: lens.source(of: back.apply(to: centre)))
              pixel(Tap(point.x * shrink, limit: width), Tap(point.y * shrink, limit: height))
                .store(to: place, channels: 3)
            } else {
              pixel(column, line).store(to: place, channels: 3)
            }
            place += 3
          }
        }
      }
    }
  }
}
