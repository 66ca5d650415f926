/// One step of drawing, which a raster, a PDF and an SVG can all take.
enum Instruction: Sendable {
  /// Until its `end`. The clip is in the new coordinates, and follows the even-odd rule.
  case begin(Transform, clip: Path?)
  case end
  case fill(Path, RGBA)
  case gradient(Path, LinearGradient)
  case stroke(Path, RGBA, width: Double)
  /// The outlines of one colour in a line, as one fill, so that joined letters show no seam.
  case glyphs([PlacedGlyph], ink: Rect, origin: Point, RGBA)
  /// What a line says, for a document's search and selection. It draws nothing.
  case words(TextLine, origin: Point)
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

    var work: Work
    let bounds: Rect
  }

  private(set) var passes: [Pass] = []
  /// Where the `begin` of each spinner is.
  private var spinners: [(pass: Int, index: Int, center: Point)] = []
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

  /// With its spinners turned by `spin` spokes, and only what `reveal` shows.
  func posed(spin: Int, reveal: Reveal?) -> DisplayList {
    var list = self
    for (pass, index, center) in spinners where spin != 0 {
      guard case .paint(var instructions) = list.passes[pass].work else { continue }
      let angle = 2 * .pi * Double(spin) / Double(Sample.spokes)
      let turn = Transform(x: [cos(angle), -sin(angle), 0], y: [sin(angle), cos(angle), 0])
      instructions[index] = .begin(
        Transform(translation: center * -1).then(turn).then(Transform(translation: center)),
        clip: nil)
      list.passes[pass].work = .paint(instructions)
    }
    guard let circle = reveal?.circle(in: bounds) else { return list }
    for index in passes.indices {
      list.passes[index].work =
        switch list.passes[index].work {
        case .paint(let inner): .paint([.begin(.identity, clip: circle)] + inner + [.end])
        case .filter(let filter, let outline, let clips):
          .filter(filter, outline: outline, clips: clips + [circle])
        }
    }
    return list
  }

  private mutating func walk(_ marks: [Mark]) throws {
    for mark in marks {
      switch mark {
      case .fill(let path, let color): pending.append(.fill(path, color))
      case .gradient(let path, let gradient): pending.append(.gradient(path, gradient))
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
      case .spinning(let inner, let center):
        spinners.append((passes.count, pending.count, center))
        try walk([.group(inner)])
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
    pending.append(.words(line, origin: origin))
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
