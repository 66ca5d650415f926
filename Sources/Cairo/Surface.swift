import AlertShotCCairo

/// The kinds of thing that a canvas can draw into.
package enum Surface {
  /// What `draw` paints on a clear image, in pixels. Each side is at most 32,767.
  /// With `parts`, the pixels outside those are undefined.
  package static func raster(
    width: Int, height: Int, clearing parts: [PixelRect]? = nil, draw: (borrowing Canvas) -> Void
  ) -> Raster {
    Raster(width: width, height: height, channels: 4) { pixels in
      for part in parts ?? [PixelRect(x: 0, y: 0, width: width, height: height)] {
        for y in part.rows {
          (pixels + (y * width + part.x) * 4).initialize(repeating: 0, count: part.width * 4)
        }
      }
      let surface = cairo_image_surface_create_for_data(
        pixels, CAIRO_FORMAT_ARGB32, Int32(width), Int32(height), Int32(width * 4))
      paint(surface, draw: draw)
    }
  }

  /// What `draw` covers of `area`, in pixels. Each side is at most 32,767.
  package static func stencil(area: PixelRect, draw: (borrowing Canvas) -> Void) -> Stencil {
    var stencil = Stencil(area: area)
    let stride = Int32(stencil.stride)
    stencil.bytes.withUnsafeMutableBufferPointer { bytes in
      let surface = cairo_image_surface_create_for_data(
        bytes.baseAddress, CAIRO_FORMAT_A8, Int32(area.width), Int32(area.height), stride)
      paint(surface) { canvas in
        canvas.concatenate(Transform(translation: area.rect.origin * -1))
        draw(canvas)
      }
    }
    return stencil
  }

  private static func paint(_ surface: OpaquePointer?, draw: (borrowing Canvas) -> Void) {
    draw(Canvas(surface: surface, drawsOurPixels: true))
    cairo_surface_finish(surface)
    cairo_surface_destroy(surface)
  }

  /// A PDF file of one page, in points.
  package static func pdf(size: Size, draw: (borrowing Canvas) -> Void) throws -> [UInt8] {
    var bytes: [UInt8] = []
    let status = withUnsafeMutablePointer(to: &bytes) { output in
      let surface = cairo_pdf_surface_create_for_stream(
        { output, data, count in
          output?.assumingMemoryBound(to: [UInt8].self).pointee
            .append(contentsOf: UnsafeBufferPointer(start: data, count: Int(count)))
          return CAIRO_STATUS_SUCCESS
        }, output, size.width, size.height)
      defer { cairo_surface_destroy(surface) }
      // A fixed date keeps the bytes the same on every run.
      cairo_pdf_surface_set_metadata(
        surface, CAIRO_PDF_METADATA_CREATE_DATE, "2000-01-01T00:00:00Z")
      draw(Canvas(surface: surface, drawsOurPixels: false))
      cairo_surface_finish(surface)
      return cairo_surface_status(surface)
    }
    guard status == CAIRO_STATUS_SUCCESS else {
      throw AlertShotError(
        "cannot make the PDF: \(String(cString: cairo_status_to_string(status))); try a PNG")
    }
    // A comment here, after the table of offsets, moves nothing that the table points to.
    if let trailer = bytes.suffix(64).firstRange(of: "startxref".utf8) {
      bytes.insert(contentsOf: "% \(FileKind.still.mark)\n".utf8, at: trailer.lowerBound)
    }
    return bytes
  }
}
