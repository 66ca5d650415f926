import AlertShotCHarfBuzz

/// One face of a font file, before a weight is chosen. HarfBuzz's faces are thread-safe.
final class FontData: @unchecked Sendable {
  /// It has no `trak` table.
  let face: OpaquePointer?
  let tracking: TrackingTable?
  /// The face's place in a collection.
  let index: Int
  /// The whole file, which `face` keeps alive.
  let bytes: UnsafeRawBufferPointer

  private init(blob: OpaquePointer?, index: Int) {
    var length: UInt32 = 0
    let start = hb_blob_get_data(blob, &length)
    bytes = UnsafeRawBufferPointer(start: start, count: Int(length))
    let whole = hb_face_create(blob, UInt32(index))
    let table = Self.table("trak", of: whole)
    face = table.isEmpty ? whole : Self.hidingTracking(of: whole)
    tracking = TrackingTable(table)
    self.index = index
  }

  /// Takes over the caller's reference to `face`.
  private static func hidingTracking(of face: OpaquePointer?) -> OpaquePointer? {
    hb_face_create_for_tables(
      { _, tag, whole in
        // A tag of 0 asks for the whole file.
        [0, hb_tag_from_string("trak", -1)].contains(tag)
          ? nil : hb_face_reference_table(OpaquePointer(whole), tag)
      }, UnsafeMutableRawPointer(face), { hb_face_destroy(OpaquePointer($0)) })
  }

  private static func table(_ name: String, of face: OpaquePointer?) -> [UInt8] {
    let blob = hb_face_reference_table(face, hb_tag_from_string(name, -1))
    defer { hb_blob_destroy(blob) }
    var length: UInt32 = 0
    let start = hb_blob_get_data(blob, &length)
    return Array(UnsafeRawBufferPointer(start: start, count: Int(length)))
  }

  /// Reads bytes that last as long as the process, without copying them.
  convenience init(permanent start: UnsafeRawPointer?, count: Int) {
    let blob = hb_blob_create(
      start?.assumingMemoryBound(to: CChar.self), UInt32(count), HB_MEMORY_MODE_READONLY, nil, nil)
    defer { hb_blob_destroy(blob) }
    self.init(blob: blob, index: 0)
  }

  deinit { hb_face_destroy(face) }

  /// The faces of a file; none if it is not a font.
  static func faces(in file: [UInt8]) -> [FontData] {
    let blob = file.withUnsafeBytes {
      hb_blob_create(
        $0.baseAddress?.assumingMemoryBound(to: CChar.self), UInt32($0.count),
        HB_MEMORY_MODE_DUPLICATE, nil, nil)
    }
    defer { hb_blob_destroy(blob) }
    let mostFaces: UInt32 = 256
    return (0..<Int(min(hb_face_count(blob), mostFaces))).map { FontData(blob: blob, index: $0) }
  }

  var unitsPerEm: Double { Double(hb_face_get_upem(face)) }
  var hasPictures: Bool { hb_ot_color_has_png(face) != 0 }

  /// Whether every table ends inside the file. The libraries would draw blanks for what is cut off.
  var isComplete: Bool {
    func number(at offset: Int, size: Int = 4) -> Int {
      bytes.dropFirst(offset).prefix(size).reduce(0) { $0 << 8 | Int($1) }
    }
    let directory = bytes.starts(with: "ttcf".utf8) ? number(at: 12 + 4 * index) : 0
    return (0..<number(at: directory + 4, size: 2)).allSatisfy { table in
      let record = directory + 12 + 16 * table
      return number(at: record + 8) + number(at: record + 12) <= bytes.count
    }
  }

  func hasTable(_ name: String) -> Bool {
    let table = hb_face_reference_table(face, hb_tag_from_string(name, -1))
    defer { hb_blob_destroy(table) }
    return hb_blob_get_length(table) > 0
  }

  /// The range of a variation axis, such as `wght`.
  func axis(_ name: String) -> ClosedRange<Double>? {
    var info = hb_ot_var_axis_info_t()
    guard hb_ot_var_find_axis_info(face, hb_tag_from_string(name, -1), &info) != 0,
      info.min_value <= info.max_value
    else { return nil }
    return Double(info.min_value)...Double(info.max_value)
  }

  /// The face's own weight, slant or width, or a variable font's default.
  func style(_ tag: hb_style_tag_t) -> Double {
    let font = hb_font_create(face)
    defer { hb_font_destroy(font) }
    return Double(hb_style_get_value(font, tag))
  }
}
