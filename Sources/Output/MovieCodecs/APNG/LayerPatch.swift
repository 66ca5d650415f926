import AlertShotCore
import AlertShotGeometry
import AlertShotPixel

/// A rectangle that gives `picture` when it is blended over `canvas`. It holds the layer's pixels
/// wherever they do that, because they compress far better, and the picture's own elsewhere.
struct LayerPatch: RowSource {
  let picture: Bitmap
  let canvas: Bitmap
  let layer: any RowSource
  let rect: PixelRect

  /// Out of 255.
  private static var tolerance: UInt32 { 2 }

  var width: Int { rect.width }
  var height: Int { rect.height }
  var hasAlpha: Bool { true }

  /// Blending cannot make the canvas any clearer, and is inexact where both are translucent.
  static func canShow(_ picture: Bitmap, over canvas: Bitmap) -> Bool {
    picture.withRow(0) { wanted in
      canvas.withRow(0) { back in
        (0..<picture.width * picture.height).allSatisfy {
          wanted[$0].isOpaque || wanted[$0] == back[$0] || back[$0] == .clear
        }
      }
    }
  }

  func read(rows: Range<Int>, into destination: UnsafeMutablePointer<UInt8>) {
    let band = Bitmap(width: layer.width, height: rows.count) {
      layer.read(rows: rect.y + rows.lowerBound..<rect.y + rows.upperBound, into: $0)
    }
    for (line, y) in rows.enumerated() {
      let output = UnsafeMutableRawPointer(destination + line * bytesPerRow)
      band.withRow(line) { fronts in
        canvas.withRow(rect.y + y) { backs in
          picture.withRow(rect.y + y) { wanted in
            for x in rect.x..<rect.maxX {
              let pixel = Self.pixel(showing: wanted[x], over: backs[x], preferring: fronts[x])
              output.storeBytes(of: pixel, toByteOffset: (x &- rect.x) &* 4, as: Pixel.self)
            }
          }
        }
      }
    }
  }

  @inline(__always) private static func pixel(
    showing wanted: Pixel, over back: Pixel, preferring front: Pixel
  ) -> Pixel {
    if back.isOpaque, front.straight(over: back).distance(to: wanted) <= tolerance { return front }
    return wanted == back ? .clear : wanted
  }
}
