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
    let columns = PixelRect(covering: plain.inset(by: 1))
    let plainX = columns.x..<columns.maxX
    let plainY = columns.rows
    return Raster(width: area.width, height: area.height, channels: 3) { output in
      withPixels { input in
        var place = output
        for y in area.rows {
          for x in area.x..<area.x + area.width {
            var point = Point(x: Double(x) + 0.5, y: Double(y) + 0.5)
            if !(plainY.contains(y) && plainX.contains(x)), let lens {
              point = placement.apply(to: lens.source(of: back.apply(to: point)))
            }
            let across = Tap(point.x * shrink, limit: width)
            let down = Tap(point.y * shrink, limit: height)
            @inline(__always) func row(_ line: Int) -> Pixel {
              let start = input + line &* stride
              return Pixel(start + across.low &* channels, channels: channels).blended(
                to: Pixel(start + across.high &* channels, channels: channels),
                weight: across.weight)
            }
            row(down.low).blended(to: row(down.high), weight: down.weight).store(
              to: place, channels: 3)
            place += 3
          }
        }
      }
    }
  }
}
