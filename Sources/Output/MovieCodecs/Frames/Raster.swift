import AlertShotCore
import AlertShotGeometry
import AlertShotLibC

/// A whole frame in memory: colours, or indices into a palette.
struct Raster<Element: BitwiseCopyable & Equatable & Sendable>: Sendable {
  let width: Int
  let height: Int
  /// Rows from the top, with no padding.
  let elements: [Element]

  var bounds: PixelRect { PixelRect(x: 0, y: 0, width: width, height: height) }

  /// The smallest rectangle that holds every difference, or `nil` if there is none.
  func changes(since old: Raster) -> PixelRect? {
    guard let top = (0..<height).first(where: { !row($0, equals: old) }),
      let bottom = (top..<height).last(where: { !row($0, equals: old) })
    else { return nil }
    var (left, right) = (width, 0)
    for start in stride(from: top * width, through: bottom * width, by: width) {
      left = (0..<left).first { elements[start + $0] != old.elements[start + $0] } ?? left
      right = (right..<width).last { elements[start + $0] != old.elements[start + $0] } ?? right
    }
    return PixelRect(x: left, y: top, width: right - left + 1, height: bottom - top + 1)
  }

  /// The part to store for this frame: all of the first, and never nothing.
  func patch(over old: Raster?) -> PixelRect {
    guard let old else { return bounds }
    return changes(since: old) ?? PixelRect(x: 0, y: 0, width: 1, height: 1)
  }

  func isSame(as other: Raster) -> Bool { (0..<height).allSatisfy { row($0, equals: other) } }

  private func row(_ y: Int, equals other: Raster) -> Bool {
    withRow(y) { mine in
      other.withRow(y) { memcmp(mine, $0, width * MemoryLayout<Element>.stride) == 0 }
    }
  }

  @inline(__always) func withRow<Result>(_ y: Int, _ body: (UnsafePointer<Element>) -> Result)
    -> Result
  {
    func offset(_ start: UnsafePointer<Element>) -> Result { body(start + y * width) }
    return offset(elements)
  }
}

extension Raster {
  /// A raster whose every element `fill` writes.
  init(width: Int, height: Int, fill: (UnsafeMutablePointer<Element>) -> Void) {
    let elements = [Element](unsafeUninitializedCapacity: width * height) { buffer, count in
      if let start = buffer.baseAddress { fill(start) }
      count = width * height
    }
    self.init(width: width, height: height, elements: elements)
  }
}

typealias Picture = Raster<Pixel>

extension Picture {
  /// With a `matte`, the picture is opaque.
  init(_ source: any RowSource, matte: Pixel? = nil) {
    self.init(width: source.width, height: source.height) { pixels in
      for top in stride(from: 0, to: source.height, by: 32) {
        source.read(
          rows: top..<min(top + 32, source.height), matte: matte, into: pixels + top * source.width)
      }
    }
  }
}

extension RowSource {
  /// Reads rows as pixels. Clear ones lose their colour, so that equal looks are equal bits.
  func read(rows: Range<Int>, matte: Pixel? = nil, into pixels: UnsafeMutablePointer<Pixel>) {
    let count = rows.count * width
    let bytes = UnsafeMutableRawPointer(pixels)
    read(rows: rows, into: bytes.assumingMemoryBound(to: UInt8.self))
    if !hasAlpha {
      // Spread from the end, so that no pixel is overwritten before it is read.
      for i in (0..<count).reversed() {
        pixels[i].bits = bytes.loadUnaligned(fromByteOffset: i &* 3, as: UInt32.self) | 0xFF00_0000
      }
    } else if let matte {
      for i in 0..<count where !pixels[i].isOpaque { pixels[i] = pixels[i].over(matte) }
    } else {
      for i in 0..<count { pixels[i] = pixels[i].alpha == 0 ? .clear : pixels[i] }
    }
  }
}
