import AlertShotCCairo

/// Text that a document's reader can find and select, in a font whose glyphs draw nothing.
extension Canvas {
  /// A glyph's number has its width in its low byte, in hundredths of an em.
  private static let widthSteps = 100.0

  func useBlankFont() {
    let face = cairo_user_font_face_create()
    cairo_user_font_face_set_render_glyph_func(face) { _, glyph, _, extents in
      let width = Double(glyph & 0xFF) / Canvas.widthSteps
      // Readers take the box of a selection from these.
      extents?.pointee = cairo_text_extents_t(
        x_bearing: 0, y_bearing: -0.95, width: width, height: 1.19, x_advance: width, y_advance: 0)
      return CAIRO_STATUS_SUCCESS
    }
    cairo_set_font_face(context, face)
    cairo_font_face_destroy(face)
  }

  /// `origin` is the left end of the baseline, and `size` the points per em. Only for a document.
  package func addHiddenText(
    _ cells: [(scalar: Unicode.Scalar, left: Double, width: Double)], at origin: Point, size: Double
  ) {
    guard size > 0, !cells.isEmpty else { return }
    let glyphs = cells.map {
      let width = Int(saturating: $0.width / size * Self.widthSteps).clamped(to: 1...0xFF)
      // Cairo keeps 24 bits of a number. It copes with two characters that share one.
      return cairo_glyph_t(
        index: UInt($0.scalar.value & 0xFFFF) << 8 | UInt(width), x: origin.x + $0.left, y: origin.y
      )
    }
    // Cairo takes a null or a noncharacter for bad UTF-8, and would give up the document.
    let scalars: [Unicode.Scalar] = cells.map(\.scalar).map {
      $0 == "\0" || $0.properties.isNoncharacterCodePoint ? "\u{FFFD}" : $0
    }
    let clusters = scalars.map {
      cairo_text_cluster_t(num_bytes: Int32($0.utf8.count), num_glyphs: 1)
    }
    cairo_set_source_rgb(context, 0, 0, 0)
    cairo_set_font_size(context, size)
    cairo_show_text_glyphs(
      context, String(String.UnicodeScalarView(scalars)), -1, glyphs, Int32(glyphs.count), clusters,
      Int32(clusters.count), cairo_text_cluster_flags_t(0))
  }
}
