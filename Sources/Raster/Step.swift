/// One layer of a composite.
package indirect enum Step: Sendable {
  /// A picture, and an overlay over that picture alone.
  case picture(Warp, overlay: OverlayBlend? = nil)
  /// An overlay over everything so far.
  case overlay(OverlayBlend)
  /// An opaque image with the composite's channels, through a stencil.
  case frost(SmoothImage, Stencil)
  /// Layers within an area that fade as one. Groups do not nest.
  case group([Step], area: PixelRect, opacity: Double)
  /// Clears all but the columns given for each row.
  case mask([Range<Int>])

  /// Working memory for drawing rows.
  struct Scratch {
    /// Each holds one row of the canvas.
    let saved: UnsafeMutablePointer<UInt8>
    let overlay: UnsafeMutablePointer<UInt8>
    /// Holds a row of the canvas and one of the widest source.
    let warp: UnsafeMutablePointer<UInt8>
  }

  /// A picture with its top-left corner on a pixel, or `nil` if it is empty.
  package static func picture(_ raster: Raster, at corner: PixelRect) -> Step? {
    Warp(raster, transform: Transform(translation: corner.rect.origin)).map { .picture($0) }
  }

  /// The rows that it may change.
  package var rows: Range<Int> {
    switch self {
    case .picture(let warp, _): warp.bounds.rows
    case .frost(_, let stencil): stencil.area.rows
    case .group(_, let area, _): area.rows
    case .overlay, .mask: 0..<Int.max
    }
  }

  /// The pixels that it may change, or `nil` if it lays one colour over them all.
  func area(on canvas: PixelRect) -> PixelRect? {
    switch self {
    case .picture(let warp, _): warp.bounds
    case .frost(_, let stencil): stencil.area
    case .group(_, let area, _): area
    case .overlay(let overlay): overlay.isFlat ? nil : canvas
    case .mask: canvas
    }
  }

  /// With only what may change `rows`, or `nil` if nothing does.
  func narrowed(to rows: Range<Int>) -> Step? {
    guard self.rows.overlaps(rows) else { return nil }
    guard case .group(let steps, let area, let opacity) = self else { return self }
    return .group(steps.filter { $0.rows.overlaps(rows) }, area: area, opacity: opacity)
  }

  /// The stencil through whose solid part nothing below this step shows.
  var cover: Stencil? {
    switch self {
    case .frost(_, let stencil): stencil
    case .group(let steps, _, let opacity): opacity < 1 ? nil : steps.lazy.compactMap(\.cover).first
    case .picture, .overlay, .mask: nil
    }
  }

  var widestSource: Int {
    switch self {
    case .picture(let warp, _): warp.source.width
    case .group(let steps, _, _): steps.map(\.widestSource).max() ?? 0
    case .overlay, .frost, .mask: 0
    }
  }

  func draw(row y: Int, over row: PixelRow, scratch: Scratch) {
    switch self {
    case .overlay(let overlay):
      overlay.cover(row.start, into: row, x: 0, y: y, scratch: scratch.overlay)
    case .picture(let warp, let overlay):
      warp.draw(row: y, over: row, overlay: overlay, scratch: scratch)
    case .frost(let image, let stencil):
      stencil.paint(image, row: y, over: row, scratch: scratch.overlay)
    case .group(let steps, let area, let opacity):
      guard area.rows.contains(y) else { return }
      // Fading a flattened group is the same as mixing the row before it with the row after.
      let span = row[area.x..<area.maxX]
      if opacity < 1 { scratch.saved.update(from: span.start, count: span.byteCount) }
      for step in steps { step.draw(row: y, over: row, scratch: scratch) }
      if opacity < 1 {
        span.mix(scratch.saved, span.start, weight: UInt16(max(0, opacity) * 256 + 0.5))
      }
    case .mask(let kept):
      for cleared in [0..<kept[y].lowerBound, kept[y].upperBound..<row.count] {
        row[cleared].start.update(repeating: 0, count: row[cleared].byteCount)
      }
    }
  }
}
