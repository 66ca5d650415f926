/// A frame or a band of one in memory, in rows with no padding: colours, or indices into a palette.
protocol WholeFrame: Sendable {
  associatedtype Element: BitwiseCopyable & Equatable

  var width: Int { get }
  var height: Int { get }
  var bytes: [UInt8] { get }
}

extension WholeFrame {
  func isSame(as other: Self) -> Bool { (0..<height).allSatisfy { row($0, equals: other) } }

  @inline(__always) func withRow<Result>(_ y: Int, _ body: (UnsafePointer<Element>) -> Result)
    -> Result
  {
    func offset(_ start: UnsafeRawPointer) -> Result {
      body(start.assumingMemoryBound(to: Element.self) + y * width)
    }
    return offset(bytes)
  }

  /// The smallest rectangle that holds every difference, or `nil` if there is none.
  func difference(from old: Self) -> PixelRect? {
    guard let top = (0..<height).first(where: { !row($0, equals: old) }),
      let bottom = (top..<height).last(where: { !row($0, equals: old) })
    else { return nil }
    var left = width
    var right = 0
    for y in top...bottom {
      withRow(y) { mine in
        old.withRow(y) { theirs in
          left = (0..<left).first { mine[$0] != theirs[$0] } ?? left
          right = (right..<width).last { mine[$0] != theirs[$0] } ?? right
        }
      }
    }
    return PixelRect(x: left, y: top, width: right - left + 1, height: bottom - top + 1)
  }

  private func row(_ y: Int, equals other: Self) -> Bool {
    withRow(y) { mine in
      other.withRow(y) { memcmp(mine, $0, width * MemoryLayout<Element>.stride) == 0 }
    }
  }
}

/// A GIF's frame.
struct IndexedFrame: WholeFrame {
  typealias Element = UInt8

  let width: Int
  let height: Int
  let bytes: [UInt8]
}
