import AlertShotSupport

extension Double {
  package func isNear(_ other: Double, within slack: Double = 0.01) -> Bool {
    abs(self - other) <= slack
  }
}

extension Point {
  package func isNear(_ x: Double, _ y: Double, within slack: Double = 0.01) -> Bool {
    self.x.isNear(x, within: slack) && self.y.isNear(y, within: slack)
  }
}

extension Rect {
  package func isNear(
    _ x: Double, _ y: Double, _ width: Double, _ height: Double, within slack: Double = 0.01
  ) -> Bool {
    origin.isNear(x, y, within: slack) && self.width.isNear(width, within: slack)
      && self.height.isNear(height, within: slack)
  }

  package func holds(_ other: Rect, slack: Double = 0.01) -> Bool {
    other.x >= x - slack && other.y >= y - slack && other.maxX <= maxX + slack
      && other.maxY <= maxY + slack
  }
}

extension SIMD4<UInt8> {
  /// Whether red, green and blue are each within `slack` of 255 of `rgb`.
  package func isNear(_ rgb: [Double], within slack: Double = 1) -> Bool {
    (0..<3).allSatisfy { Double(self[$0]).isNear(rgb[$0], within: slack) }
  }

  package func isNear(gray: Double, within slack: Double = 1) -> Bool {
    isNear([gray, gray, gray], within: slack)
  }
}

extension Bitmap {
  /// The largest and the mean difference of a channel; infinite where the sizes differ.
  package func distance(to other: Bitmap) -> (largest: Double, mean: Double) {
    guard (width, height) == (other.width, other.height) else { return (.infinity, .infinity) }
    var largest = 0
    var sum = 0
    for y in 0..<height {
      for x in 0..<width {
        let mine = self[x, y]
        let theirs = other[x, y]
        for channel in 0..<4 {
          let difference = abs(Int(mine[channel]) - Int(theirs[channel]))
          largest = max(largest, difference)
          sum = sum + difference
        }
      }
    }
    return (Double(largest), Double(sum) / Double(width * height * 4))
  }

  package func matches(_ other: Bitmap) -> Bool { distance(to: other).largest == 0 }

  /// The box round the pixels that pass `test`, which is empty if none does.
  package func bounds(where test: (SIMD4<UInt8>) -> Bool) -> Rect {
    var low = SIMD2(width, height)
    var high = SIMD2(-1, -1)
    for y in 0..<height {
      for x in 0..<width where test(self[x, y]) {
        low = pointwiseMin(low, [x, y])
        high = pointwiseMax(high, [x, y])
      }
    }
    guard high.x >= 0 else { return .zero }
    return PixelRect(x: low.x, y: low.y, width: high.x - low.x + 1, height: high.y - low.y + 1).rect
  }

  /// The box round the pixels that are within `slack` of `rgb`.
  package func bounds(of rgb: [Double], within slack: Double = 1) -> Rect {
    bounds { $0.w > 0 && $0.isNear(rgb, within: slack) }
  }

  /// The box round the pixels whose alpha is at least `alpha`.
  package func bounds(alpha: UInt8) -> Rect { bounds { $0.w >= alpha } }
}
