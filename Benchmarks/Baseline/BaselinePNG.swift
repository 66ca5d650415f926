import AlertShotCPNG
import AlertShotSupport

/// libpng at its fastest sensible settings (the Up filter, zlib level 1), to measure against. With
/// no jump buffer set, any error of libpng's ends the benchmark.
func writeWithLibPNG(_ bitmap: Bitmap, to path: String) throws {
  guard let file = fopen(path, "wb") else { throw Files.failure("cannot write this file", path) }
  defer { fclose(file) }
  var png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nil, nil, nil)
  var info = png_create_info_struct(png)
  defer { png_destroy_write_struct(&png, &info) }
  png_init_io(png, file)
  png_set_IHDR(
    png, info, UInt32(bitmap.width), UInt32(bitmap.height), 8,
    PNG_COLOR_MASK_COLOR | (bitmap.hasAlpha ? PNG_COLOR_MASK_ALPHA : 0), PNG_INTERLACE_NONE,
    PNG_COMPRESSION_TYPE_BASE, PNG_FILTER_TYPE_BASE)
  png_set_sRGB(png, info, PNG_sRGB_INTENT_PERCEPTUAL)
  png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP)
  png_set_compression_level(png, 1)
  png_set_compression_buffer_size(png, 1 << 16)
  png_write_info(png, info)
  bitmap.bytes.withUnsafeBufferPointer { pixels in
    for y in 0..<bitmap.height {
      png_write_row(png, pixels.baseAddress?.advanced(by: y * bitmap.bytesPerRow))
    }
  }
  png_write_end(png, nil)
}
