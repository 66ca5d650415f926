import AlertShotCFreeType

/// A face's unhinted outlines, from FreeType. One thread at a time may use it.
final class OutlineReader {
  /// FreeType reads these bytes in place.
  private let data: FontData
  private var library: FT_Library?
  private var face: FT_Face?

  /// `coordinates` has a value for each axis of a variable font. `nil` if there are no outlines.
  init?(_ data: FontData, coordinates: [Float] = []) {
    self.data = data
    let bytes = data.bytes.baseAddress?.assumingMemoryBound(to: FT_Byte.self)
    guard FT_Init_FreeType(&library) == 0,
      FT_New_Memory_Face(library, bytes, data.bytes.count, data.index, &face) == 0,
      let face, face.pointee.face_flags & FT_FACE_FLAG_SCALABLE != 0
    else { return nil }
    var fixed = coordinates.map { FT_Fixed(saturating: Double($0) * 65536) }
    if !fixed.isEmpty { FT_Set_Var_Design_Coordinates(face, FT_UInt(fixed.count), &fixed) }
  }

  /// The library frees its faces.
  deinit { FT_Done_FreeType(library) }

  /// In font units, with y up. Empty if the glyph is damaged. Its strokes gain `thickening`.
  func outline(of glyph: UInt32, thickening: Int) -> Path {
    guard FT_Load_Glyph(face, glyph, FT_Int32(FT_LOAD_NO_SCALE)) == 0,
      var outline = face?.pointee.glyph?.pointee.outline
    else { return Path() }
    if thickening > 0 {
      FT_Outline_Embolden(&outline, thickening)
      FT_Outline_Translate(&outline, -thickening / 2, -thickening / 2)
    }
    var callbacks = FT_Outline_Funcs(
      move_to: { end, pen in Pen.draw(pen) { $0.move(to: Point(end)) } },
      line_to: { end, pen in Pen.draw(pen) { $0.line(to: Point(end)) } },
      conic_to: { control, end, pen in
        Pen.draw(pen) { $0.quadratic(Point(control), to: Point(end)) }
      },
      cubic_to: { first, second, end, pen in
        Pen.draw(pen) { $0.cubic(Point(first), Point(second), to: Point(end)) }
      }, shift: 0, delta: 0)
    var pen = Pen()
    let status = withUnsafeMutablePointer(to: &pen) {
      FT_Outline_Decompose(&outline, &callbacks, $0)
    }
    pen.close()
    return status == 0 ? Path(pen.segments) : Path()
  }
}

private struct Pen {
  private(set) var segments: [Path.Segment] = []
  private var position = Point.zero

  static func draw(_ pen: UnsafeMutableRawPointer?, _ stroke: (inout Pen) -> Void) -> Int32 {
    guard let pen else { return 1 }
    stroke(&pen.assumingMemoryBound(to: Pen.self).pointee)
    return 0
  }

  mutating func move(to end: Point) {
    close()
    add(.move(end), endingAt: end)
  }

  mutating func line(to end: Point) { add(.line(end), endingAt: end) }

  mutating func quadratic(_ control: Point, to end: Point) {
    cubic(position + (control - position) * (2 / 3), end + (control - end) * (2 / 3), to: end)
  }

  mutating func cubic(_ first: Point, _ second: Point, to end: Point) {
    add(.curve(first, second, end), endingAt: end)
  }

  mutating func close() {
    if !segments.isEmpty { segments.append(.close) }
  }

  private mutating func add(_ segment: Path.Segment, endingAt end: Point) {
    segments.append(segment)
    position = end
  }
}

extension Point {
  fileprivate init(_ vector: UnsafePointer<FT_Vector>?) {
    self.init(x: Double(vector?.pointee.x ?? 0), y: Double(vector?.pointee.y ?? 0))
  }
}
