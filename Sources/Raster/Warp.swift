/// A raster drawn through a projective map, with bilinear filtering and anti-aliased edges.
package struct Warp: Sendable {
  let source: Raster
  private let opacity: UInt32
  /// The rows and columns that the picture touches.
  private(set) var bounds: PixelRect
  /// Set where the map is a move by whole pixels, which needs no filtering.
  private let offset: (x: Int, y: Int)?
  private let inverse: Transform
  /// For each edge, the distance inside it in output pixels is `(edge * (x, y, 1)).sum()`.
  private let edges: [SIMD3<Double>]

  /// `transform` takes source pixels to output pixels. `nil` if nothing would show.
  package init?(_ source: Raster, transform: Transform, opacity: Double = 1) {
    guard opacity > 0, transform.inverse != nil else { return nil }
    let corners = transform.corners(of: source.bounds.rect)
    let area = (0..<4).reduce(0.0) { sum, index in
      let a = corners[index]
      let b = corners[(index + 1) % 4]
      return sum + (a.x * b.y - b.x * a.y) / 2
    }
    guard abs(area) >= 1 else { return nil }
    // Two taps alias below about half size, so a small picture is sampled from a reduced copy.
    let shrinkage = (Double(source.width * source.height) / abs(area)).squareRoot()
    let cell =
      source.isFlat ? 1 : Int(saturating: (shrinkage + 0.3).rounded(.down)).clamped(to: 1...64)
    self.source = cell > 1 ? source.reduced(by: cell) : source
    inverse = (transform.inverse ?? .identity).then(Transform(scale: 1 / Double(cell)))
    self.opacity = UInt32(Int(saturating: opacity * 255).clamped(to: 0...255))
    bounds = PixelRect(covering: Rect(enclosing: corners))
    offset = transform.translation.flatMap {
      $0.x == $0.x.rounded() && $0.y == $0.y.rounded()
        ? (Int(saturating: $0.x), Int(saturating: $0.y)) : nil
    }
    edges = (0..<4).map { index in
      let a = corners[index]
      let b = corners[(index + 1) % 4]
      let along = (b - a) * ((area < 0 ? -1 : 1) / max((b - a).length, 1e-9))
      return SIMD3(-along.y, along.x, along.y * a.x - along.x * a.y)
    }
  }

  /// Just the part that falls in `area` of the output.
  package func cut(to area: PixelRect) -> Warp {
    var part = self
    part.bounds = bounds.intersection(area)
    return part
  }

  /// Draws row `y` over `row`. `overlay` covers this picture alone.
  func draw(row y: Int, over row: PixelRow, overlay: OverlayBlend?, scratch: Step.Scratch) {
    guard bounds.rows.contains(y) else { return }
    let touched = columns(row: y, insideBy: -0.5, width: row.count)
    guard !touched.isEmpty else { return }
    let sampled = PixelRow(scratch.warp, count: touched.count, channels: source.channels)
    source.withPixels { pixels in
      var line = UnsafePointer(sampled.start)
      if let offset {
        line =
          pixels + (y - offset.y) * source.stride + (touched.lowerBound - offset.x)
          * source.channels
      } else {
        sample(pixels, row: y, from: touched.lowerBound, into: sampled)
      }
      if let overlay {
        overlay.cover(line, into: sampled, x: touched.lowerBound, y: y, scratch: scratch.overlay)
        line = UnsafePointer(sampled.start)
      }
      blend(line, columns: touched, row: y, over: row)
    }
  }

  private func blend(
    _ line: UnsafePointer<UInt8>, columns touched: Range<Int>, row y: Int, over row: PixelRow
  ) {
    func blend(_ span: Range<Int>, coverage: Double) {
      row[span].blend(
        line + (span.lowerBound - touched.lowerBound) * source.channels, channels: source.channels,
        opacity: UInt32(Double(opacity) * coverage + 0.5))
    }
    let solid = columns(row: y, insideBy: 0.5, width: row.count).clamped(to: touched)
    blend(solid, coverage: 1)
    guard solid != touched else { return }
    for fringe in [touched.lowerBound..<solid.lowerBound, solid.upperBound..<touched.upperBound] {
      for x in fringe {
        let center = SIMD3(Double(x) + 0.5, Double(y) + 0.5, 1)
        blend(
          x..<x + 1, coverage: edges.reduce(1) { $0 * max(0, min(1, ($1 * center).sum() + 0.5)) })
      }
    }
  }

  /// The columns whose centres lie at least `distance` inside every edge.
  private func columns(row y: Int, insideBy distance: Double, width: Int) -> Range<Int> {
    var low = Double(max(0, bounds.x))
    var high = Double(min(width, bounds.maxX))
    for edge in edges where offset == nil {
      let rest = edge.x * 0.5 + edge.y * (Double(y) + 0.5) + edge.z - distance
      if abs(edge.x) < 1e-12 {
        if rest < 0 { return 0..<0 }
      } else if edge.x > 0 {
        low = max(low, (-rest / edge.x).rounded(.up))
      } else {
        high = min(high, (-rest / edge.x).rounded(.down) + 1)
      }
    }
    return low < high ? Int(low)..<Int(high) : 0..<0
  }

  private func sample(
    _ pixels: UnsafePointer<UInt8>, row y: Int, from x: Int, into output: PixelRow
  ) {
    let center = SIMD3(Double(x) + 0.5, Double(y) + 0.5, 1)
    let start = SIMD3(
      (inverse.x * center).sum(), (inverse.y * center).sum(), (inverse.w * center).sum())
    let step = SIMD3(inverse.x.x, inverse.y.x, inverse.w.x)
    let channels = source.channels
    // Where an output row comes from one line of the source, the two axes filter separately.
    if abs(step.y) < 1e-12, abs(step.z) < 1e-12, abs(start.z) > 1e-9 {
      let line = PixelRow(output.start + output.count * 4, count: source.width, channels: channels)
      let v = Tap(start.y / start.z, limit: source.height)
      line.mix(
        pixels + v.low * source.stride, pixels + v.high * source.stride, weight: UInt16(v.weight))
      return output.resample(line, from: start.x / start.z, step: step.x / start.z)
    }
    for index in 0..<output.count {
      let point = start + step * Double(index)
      let u = Tap(point.x / point.z, limit: source.width)
      let v = Tap(point.y / point.z, limit: source.height)
      @inline(__always) func along(_ line: Int) -> Pixel {
        let first = pixels + line &* source.stride
        return Pixel(first + u.low &* channels, channels: channels)
          .blended(to: Pixel(first + u.high &* channels, channels: channels), weight: u.weight)
      }
      along(v.low).blended(to: along(v.high), weight: v.weight)
        .store(to: output.start + index &* channels, channels: channels)
    }
  }
}

/// The two pixels either side of a coordinate, kept inside the image.
struct Tap {
  let low: Int
  let high: Int
  /// The share of `high`, in 256ths.
  let weight: UInt32

  @inline(__always)
  init(_ coordinate: Double, limit: Int) {
    let inside =
      coordinate > 0.5 ? (coordinate < Double(limit) - 0.5 ? coordinate : Double(limit) - 0.5) : 0.5
    let fixed = Int(inside * 256 - 127.5)
    low = fixed >> 8
    high = min(low &+ 1, limit &- 1)
    weight = UInt32(truncatingIfNeeded: fixed & 255)
  }
}

extension PixelRow {
  /// Fills this row from `line`, starting at its coordinate `first` and moving `step` a pixel.
  /// Eight bytes past the end of `line` must be readable.
  func resample(_ line: PixelRow, from first: Double, step: Double) {
    let unit = Double(1 << 24)
    let position = Int((first - 0.5 + 1 / 512).clamped(to: -1e6...1e6) * unit)
    let advance = Int(step.clamped(to: -1e6...1e6) * unit)
    if channels == 3 {
      resample(line, position: position, advance: advance, channels: 3)
    } else {
      resample(line, position: position, advance: advance, channels: 4)
    }
  }

  @inline(__always)
  private func resample(_ line: PixelRow, position: Int, advance: Int, channels: Int) {
    let last = (line.count - 1) << 24
    var position = position
    for index in 0..<count {
      let inside = min(max(position, 0), last)
      let left = line.start + (inside >> 24) &* channels
      Pixel(left, channels: 4)
        .blended(
          to: Pixel(left + channels, channels: 4),
          weight: UInt32(truncatingIfNeeded: inside >> 16 & 255)
        )
        .store(to: start + index &* channels, channels: channels)
      position &+= advance
    }
  }
}
