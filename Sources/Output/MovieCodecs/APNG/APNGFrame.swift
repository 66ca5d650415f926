import AlertShotCodecs
import AlertShotCore
import AlertShotGeometry

/// One compressed frame of an animated PNG.
struct APNGFrame: Sendable {
  let rect: PixelRect
  /// Whether it is blended over the canvas, rather than replacing it.
  let blends: Bool
  /// Whether the canvas is put back afterwards.
  let isTemporary: Bool
  let data: [UInt8]

  /// A frame made with a `layer` leaves the canvas as it found it.
  init(_ picture: Bitmap, canvas: Bitmap?, layer: (any RowSource)?) throws {
    rect = picture.patch(over: canvas)
    isTemporary = layer != nil
    if let canvas, let layer, LayerPatch.canShow(picture, over: canvas) {
      blends = true
      data = try CompactImageData.makeInOnePass(
        LayerPatch(picture: picture, canvas: canvas, layer: layer, rect: rect))
    } else {
      blends = false
      data = try CompactImageData.makeInOnePass(PicturePatch(picture: picture, rect: rect))
    }
  }
}

/// A rectangle cut from a picture.
private struct PicturePatch: RowSource {
  let picture: Bitmap
  let rect: PixelRect

  var width: Int { rect.width }
  var height: Int { rect.height }
  var hasAlpha: Bool { true }

  func read(rows: Range<Int>, into destination: UnsafeMutablePointer<UInt8>) {
    for (line, y) in rows.enumerated() {
      picture.withRow(rect.y + y) {
        UnsafeMutableRawPointer(destination + line * bytesPerRow)
          .copyMemory(from: $0 + rect.x, byteCount: bytesPerRow)
      }
    }
  }
}
