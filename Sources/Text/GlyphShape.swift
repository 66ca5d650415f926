/// What to draw for a glyph, in ems from its origin, with y down.
package enum GlyphShape: Sendable {
  /// Filled with the text's colour. Empty for a space.
  case outline(Path)
  /// Drawn in its own colours.
  case picture(GlyphPicture)

  /// Roughly the memory that it holds.
  var byteCount: Int {
    switch self {
    case .outline(let path): 128 + path.segments.count * MemoryLayout<Path.Segment>.stride
    case .picture(let picture): 128 + picture.png.count
    }
  }
}

/// A colour bitmap, such as an emoji.
package struct GlyphPicture: Sendable {
  /// Unique to the font and the glyph while the process runs.
  package let id: Int
  package let png: [UInt8]
  /// Where the whole image goes, in ems from the glyph's origin, with y down.
  package let frame: Rect
}
