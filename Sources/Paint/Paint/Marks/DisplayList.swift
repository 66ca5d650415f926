import AlertShotLayout
import AlertShotModel
import AlertShotRaster
import AlertShotText

/// One step of drawing, which a raster, a PDF and an SVG can all take.
enum Instruction: Sendable {
  /// Until its `end`. The clip is in the new coordinates, and follows the even-odd rule.
  case begin(Transform, clip: Path?)
  case end
  case fill(Path, RGBA)
  case stroke(Path, RGBA, width: Double)
  /// The outlines of one colour in a line, as one fill, so that joined letters show no seam.
  case glyphs([PlacedGlyph], ink: Rect, origin: Point, RGBA)
  /// `png` is the same picture as a file, where there is one already.
  case image(Raster, in: Rect, png: [UInt8]? = nil)
}

/// The one walk of a tree of marks. It gives flat lists of instructions with their pictures made,
/// so that no output recurses, or can fail.
struct DisplayList: Sendable {
  /// What meets the pixels below in one go. Its coordinates are those of the marks' root.
  struct Pass: Sendable {
    enum Work: Sendable {
      case paint([Instruction])
      /// The filter shows inside the outline and all of the clips.
      case filter(BackdropFilter, outline: Path, clips: [Path])
    }

    let work: Work
    let bounds: Rect
  }

  private(set) var passes: [Pass] = []
  /// Pixels to a point at which pictures are made.
  private let scale: Double
  private var bounds: Rect
  private var groups: [(offset: Point, clip: Path?)] = []
  private var pending: [Instruction] = []

  /// `bounds` holds all that the marks paint.
  init(_ marks: [Mark], bounds: Rect, scale: Double) throws {
    self.bounds = bounds
    self.scale = scale
    try walk(marks)
    finishPass()
  }

  private mutating func walk(_ marks: [Mark]) throws {
    for mark in marks {
      switch mark {
      case .fill(let path, let color): pending.append(.fill(path, color))
      case .stroke(let path, let color, let width):
        pending.append(.stroke(path, color, width: width))
      case .text(let line, let origin, let colors): try add(line, at: origin, colors: colors)
      case .picture(let picture, let frame):
        pending.append(
          .image(try Textures.raster(of: picture, frame: frame, scale: scale), in: frame))
      case .backdrop(let outline, var filter):
        if let lens = filter.optics?.lens {
          filter.optics?.lens?.shape.rect = lens.shape.rect.offset(by: origin(depth: groups.count))
        }
        finishPass()
        let clips = groups.indices.compactMap { groups[$0].clip?.moved(by: origin(depth: $0 + 1)) }
        let placed = outline.moved(by: origin(depth: groups.count))
        passes.append(Pass(work: .filter(filter, outline: placed, clips: clips), bounds: bounds))
      case .group(let inner, let offset, let clip):
        groups.append((offset, clip))
        pending.append(.begin(Transform(translation: offset), clip: clip))
        try walk(inner)
        pending.append(.end)
        groups.removeLast()
      case .plate(let inner, let own):
        finishPass()
        let outer = bounds
        bounds = own.offset(by: origin(depth: groups.count))
        try walk(inner)
        finishPass()
        bounds = outer
      }
    }
  }

  private mutating func add(_ line: TextLine, at origin: Point, colors: [RGBA]) throws {
    for (index, color) in colors.enumerated() where !colors[..<index].contains(color) {
      let glyphs = colors.count == 1 ? line.glyphs : line.glyphs.filter { colors[$0.span] == color }
      pending.append(.glyphs(glyphs, ink: line.ink, origin: origin, color))
    }
    for glyph in line.glyphs where glyph.mayBePicture {
      guard case .picture(let picture) = glyph.shape else { continue }
      let frame = picture.frame.scaled(by: glyph.size).offset(by: origin + glyph.origin)
      pending.append(.image(try Textures.raster(of: picture), in: frame, png: picture.png))
    }
  }

  /// The open groups are closed in this pass, and opened again in the next.
  private mutating func finishPass() {
    if pending.count > groups.count {
      passes.append(Pass(work: .paint(pending + groups.map { _ in .end }), bounds: bounds))
    }
    pending = groups.map { .begin(Transform(translation: $0.offset), clip: $0.clip) }
  }

  private func origin(depth: Int) -> Point { groups.prefix(depth).reduce(.zero) { $0 + $1.offset } }
}

extension Path {
  fileprivate func moved(by offset: Point) -> Path { mapped { $0 + offset } }
}
