/// Many images in one, each with a caption.
package struct ContactSheet: Sendable {
  package struct Cell: Sendable {
    /// In points.
    let size: Size
    let caption: String
    /// Is given the pixels to a point.
    let draw: @Sendable (Double) throws -> Composite

    package init(
      size: Size, caption: String, draw: @escaping @Sendable (Double) throws -> Composite
    ) {
      self.size = size
      self.caption = caption
      self.draw = draw
    }
  }

  /// The sheet is shrunk to stay within this, unless a scale is asked for.
  private static let comfortablePixels = 24_000_000.0

  private let cells: [Cell]
  /// The room that each cell has.
  private let cell: Size
  private let columns: Int
  /// The tallest image of each row, in points.
  private let rowHeights: [Double]
  /// Pixels to a point.
  private let scale: Double

  private var count: Int { cells.count }

  /// With no `columns`, the sheet is about square.
  package init(cells: [Cell], columns: Int?, scale: Double?) {
    let sizes = cells.map(\.size)
    let count = cells.count
    self.cells = cells
    cell = Size(width: sizes.map(\.width).max() ?? 1, height: sizes.map(\.height).max() ?? 1)
    let square = (Double(count) * 1.5 * cell.height / cell.width).squareRoot()
    let widest = (columns ?? Int(saturating: square.rounded(.up))).clamped(to: 1...max(1, count))
    let rows = (count + widest - 1) / widest
    let even = columns == nil ? max(1, (count + rows - 1) / max(1, rows)) : widest
    self.columns = even
    rowHeights = stride(from: 0, to: count, by: even).map {
      sizes[$0...].prefix(even).map(\.height).max() ?? 0
    }
    let area = Double(count) * cell.width * cell.height
    self.scale = scale ?? min(count <= 12 ? 2 : 1, (Self.comfortablePixels / area).squareRoot())
  }

  package func image(jobs: Int) throws -> Composite {
    guard count > 0 else { throw AlertShotError("a contact sheet needs a variant; give it one") }
    try RenderOptions(scale: scale).validate()
    try Limits.checkImage(width: bounds.width, height: bounds.height)
    var composite = Composite(
      ground: Raster(RGBA(hex: 0xF2F2F7), width: bounds.width, height: bounds.height))
    composite.steps = try Parallel.map(count, jobs: jobs) { index in
      let image = try cells[index].draw(scale)
      let caption = cells[index].caption
      let slot = slot(index)
      let left = slot.x + (slot.width - image.width) / 2
      let strip = PixelRect(
        x: slot.x, y: slot.y + image.height, width: slot.width, height: captionHeight)
      // A letter is a little over half an em wide; a long caption is set smaller before it is cut.
      let fitting = strip.rect.width / (0.56 * Double(max(1, caption.count)))
      let size = fitting.clamped(to: 7...Double(captionHeight) * 0.45)
      let mark = Mark.text(
        caption, size: size, weight: 500, color: RGBA(hex: 0x3C3C43), maxWidth: strip.rect.width
      ) {
        Point(x: strip.rect.center.x - $0 / 2, y: strip.rect.y + size * 1.55)
      }
      let words = try DisplayList([mark], bounds: strip.rect, scale: 1).raster(of: strip, scale: 1)
      let corner = PixelRect(x: left, y: slot.y, width: image.width, height: image.height)
      return [Step.picture(image.raster, at: corner), .picture(words, at: strip)]
    }.flatMap { $0.compactMap { $0 } }
    return composite
  }

  private var gutter: Int { max(8, Int(saturating: 20 * scale)) }
  private var captionHeight: Int { max(24, Int(saturating: 34 * scale)) }

  private func slot(_ index: Int) -> PixelRect {
    func pixels(_ length: Double) -> Int { Int(saturating: length * scale) + 2 }
    let row = index / columns
    let width = pixels(cell.width)
    return PixelRect(
      x: gutter + index % columns * (width + gutter),
      y: rowHeights.prefix(row).reduce(gutter) { $0 + pixels($1) + captionHeight + gutter / 2 },
      width: width, height: pixels(rowHeights.dropFirst(row).first ?? 0))
  }

  private var bounds: PixelRect {
    PixelRect(
      x: 0, y: 0, width: slot(columns - 1).maxX + gutter,
      height: slot(max(0, count - 1)).maxY + captionHeight + gutter / 2)
  }
}
