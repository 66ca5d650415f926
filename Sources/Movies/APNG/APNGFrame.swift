/// One compressed frame of an animated PNG.
struct APNGFrame: Sendable {
  let rect: PixelRect
  /// Whether it is blended over the canvas, rather than replacing it.
  let blends: Bool
  /// Whether the canvas is put back afterwards.
  let isTemporary: Bool
  let data: [UInt8]

  /// A frame made with a `layer` leaves the canvas as it found it.
  init(_ picture: any RowSource, canvas: (any RowSource)?, layer: Movie.Layer?) throws {
    rect = picture.patch(over: canvas)
    isTemporary = layer != nil
    if let canvas, let layer, LayerPatch.canShow(picture, over: canvas) {
      let patch = LayerPatch(picture: picture, canvas: canvas, layer: layer, rect: rect)
      blends = true
      data = try CompactImageData.makeInOnePass(patch, alikeOutside: patch.detailRows)
    } else {
      blends = false
      data = try CompactImageData.makeInOnePass(
        Patch(picture: picture, rect: rect), alikeOutside: 0..<rect.height)
    }
  }
}
