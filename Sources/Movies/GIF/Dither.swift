import Synchronization

/// Draws each colour as a fixed pattern of the two palette colours that it lies between.
final class Dither: @unchecked Sendable {
  private struct BandKey: Hashable {
    let pixels: ReuseKey
    let top: Int
  }

  /// Bayer's matrix, by rows.
  private static let pattern: [SIMD4<UInt32>] = [
    [0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5],
  ]
  /// A colour's place is its green, and six bits each of its red and blue less that. So the shades
  /// of one hue lie together.
  private static var memoSize: Int { 1 << 20 }
  /// Colours further apart than this, out of 255, look like speckles when they are mixed.
  private static var widestGap: UInt32 { 64 }

  private let colors: [Pixel]
  private let nearest: NearestColors
  private let matte: Pixel
  /// Every frame's colours, each in a word. From its low byte up: the near index, the far one, how
  /// many of the pattern's 16 places take that, and a tag for the rest of the colour's bits.
  private let memo = UnsafeMutablePointer<Atomic<UInt32>>.allocate(capacity: memoSize)
  private let bands = Cache<BandKey, [UInt8]>(budget: 4 << 20, cost: \.count)

  init(_ palette: Palette, matte: Pixel) {
    colors = palette.colors
    nearest = NearestColors(palette)
    self.matte = matte
    for slot in 0..<Self.memoSize { (memo + slot).initialize(to: Atomic(0)) }
  }

  deinit { memo.deallocate() }

  func indices(of picture: any RowSource) -> IndexedFrame {
    let bytes = [UInt8](count: picture.width * picture.height) { output in
      for rows in picture.bands {
        let key = picture.reuseKey(rows: rows).map { BandKey(pixels: $0, top: rows.lowerBound) }
        let band =
          key.map { bands.value(for: $0) { indices(of: picture, rows: rows) } }
          ?? indices(of: picture, rows: rows)
        (output + rows.lowerBound * picture.width).update(from: band, count: band.count)
      }
    }
    return IndexedFrame(width: picture.width, height: picture.height, bytes: bytes)
  }

  private func indices(of picture: any RowSource, rows: Range<Int>) -> [UInt8] {
    let band = Bitmap(frame: picture, rows: rows, matte: matte)
    return [UInt8](count: band.width * band.height) { output in
      for (line, y) in rows.enumerated() {
        band.withRow(line) {
          dither($0, count: band.width, by: Self.pattern[y & 3], into: output + line * band.width)
        }
      }
    }
  }

  /// Four pixels at a time, which in a flat area are the four before.
  private func dither(
    _ row: UnsafePointer<Pixel>, count: Int, by pattern: SIMD4<UInt32>,
    into output: UnsafeMutablePointer<UInt8>
  ) {
    let memo = memo
    @inline(__always) func index(_ x: Int, _ threshold: UInt32) -> UInt32 {
      let pixel = row[x]
      let (red, blue) = ((pixel[0] &- pixel[1]) & 255, (pixel[2] &- pixel[1]) & 255)
      let place = pixel[1] | (red & 63) << 8 | (blue & 63) << 14
      let tag = 0x10 | red >> 6 | (blue >> 6) << 2
      var mix = memo[Int(place)].load(ordering: .relaxed)
      if mix >> 24 != tag {
        mix = self.mix(for: pixel) | tag << 24
        memo[Int(place)].store(mix, ordering: .relaxed)
      }
      // The sign chooses the byte, where a branch would be missed half of the time.
      return (mix &>> ((threshold &- (mix >> 16) & 0xFF) >> 28 & 8)) & 0xFF
    }
    var known: (left: UInt64, right: UInt64, indices: UInt32) = (0, 0, 0)
    var x = 0
    while x &+ 4 <= count {
      let left = UnsafeRawPointer(row + x).loadUnaligned(as: UInt64.self)
      let right = UnsafeRawPointer(row + x + 2).loadUnaligned(as: UInt64.self)
      if left != known.left || right != known.right {
        let low = index(x, pattern[0]) | index(x &+ 1, pattern[1]) << 8
        let high = index(x &+ 2, pattern[2]) | index(x &+ 3, pattern[3]) << 8
        known = (left, right, (low | high << 16).littleEndian)
      }
      UnsafeMutableRawPointer(output + x).storeBytes(of: known.indices, as: UInt32.self)
      x &+= 4
    }
    for x in x..<count { output[x] = UInt8(index(x, pattern[x & 3])) }
  }

  @inline(never) private func mix(for color: Pixel) -> UInt32 {
    func vector(_ pixel: Pixel) -> SIMD3<Int32> { SIMD3(pixel.red, pixel.green, pixel.blue) }
    let near = nearest.index(red: color.red, green: color.green, blue: color.blue)
    let error = vector(color) &- vector(colors[near])
    let beyond = vector(color) &+ error &* 3
    let far = nearest.index(red: beyond.x, green: beyond.y, blue: beyond.z)
    let gap = colors[far].distance(to: colors[near])
    guard gap > 0, gap <= Self.widestGap else { return UInt32(near) }
    let line = vector(colors[far]) &- vector(colors[near])
    let share = UInt8(clamping: 16 * (error &* line).wrappedSum() / (line &* line).wrappedSum())
    return UInt32(near) | UInt32(far) << 8 | UInt32(share) << 16
  }
}
