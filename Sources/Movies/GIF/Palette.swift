/// Up to 255 opaque colours, laid out for finding the nearest one quickly.
struct Palette: Sendable {
  static let capacity = 255
  static var transparentIndex: UInt8 { 255 }

  let colors: [Pixel]
  private let reds: [Int16]
  private let greens: [Int16]
  private let blues: [Int16]

  init(_ colors: [Pixel]) {
    self.colors = colors
    reds = colors.map { Int16($0.red) }
    greens = colors.map { Int16($0.green) }
    blues = colors.map { Int16($0.blue) }
  }

  /// The index of the nearest colour. Each value may lie up to 768 outside 0 to 255.
  func nearest(red: Int32, green: Int32, blue: Int32) -> Int {
    Self.nearest(
      SIMD3(truncatingIfNeeded: SIMD3(red, green, blue)), reds, greens, blues, count: colors.count)
  }

  /// The index rides in the low byte of the distance, which leaves a loop that vectorises.
  private static func nearest(
    _ color: SIMD3<Int16>, _ reds: UnsafePointer<Int16>, _ greens: UnsafePointer<Int16>,
    _ blues: UnsafePointer<Int16>, count: Int
  ) -> Int {
    var best = Int32.max
    for i in 0..<count {
      let red = Int32(reds[i] &- color.x)
      let green = Int32(greens[i] &- color.y)
      let blue = Int32(blues[i] &- color.z)
      let distance = red &* red &+ green &* green &+ blue &* blue
      best = min(best, distance &<< 8 | Int32(truncatingIfNeeded: i))
    }
    return Int(best & 0xFF)
  }
}
