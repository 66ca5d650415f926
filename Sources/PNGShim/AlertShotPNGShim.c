#include "AlertShotPNGShim.h"

#include <png.h>
#include <string.h>

typedef struct {
  const uint8_t *next;
  size_t remaining;
} Cursor;

static void fail(png_structp png, png_const_charp message) {
  (void)message;
  png_longjmp(png, 1);
}

static void ignore(png_structp png, png_const_charp message) {
  (void)png;
  (void)message;
}

static void take(png_structp png, png_bytep bytes, size_t count) {
  Cursor *cursor = png_get_io_ptr(png);
  if (count > cursor->remaining) png_error(png, "past the end");
  memcpy(bytes, cursor->next, count);
  cursor->next += count;
  cursor->remaining -= count;
}

static void read_rows(png_structp png, png_infop info, uint32_t width, uint32_t height,
                      int channels, uint8_t *pixels) {
  // Skips every chunk that does not hold pixels, so that compressed text is never inflated.
  png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
  png_read_info(png, info);
  png_set_expand(png);
  png_set_strip_16(png);
  png_set_gray_to_rgb(png);
  if (channels == 4) png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
  int passes = png_set_interlace_handling(png);
  png_read_update_info(png, info);
  size_t stride = (size_t)width * channels;
  if (png_get_rowbytes(png, info) != stride || png_get_image_height(png, info) != height) {
    png_error(png, "unexpected size");
  }
  for (int pass = 0; pass < passes; pass++) {
    for (uint32_t y = 0; y < height; y++) png_read_row(png, pixels + y * stride, NULL);
  }
  png_read_end(png, NULL);
}

bool alertshot_png_read(const uint8_t *file, size_t size, uint32_t width, uint32_t height,
                        int channels, uint8_t *pixels) {
  Cursor cursor = {file, size};
  png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, NULL, fail, ignore);
  png_infop info = png_create_info_struct(png);
  volatile bool succeeded = false;
  if (info != NULL) {
    if (setjmp(png_jmpbuf(png)) == 0) {
      png_set_read_fn(png, &cursor, take);
      read_rows(png, info, width, height, channels, pixels);
      succeeded = true;
    }
  }
  png_destroy_read_struct(&png, &info, NULL);
  return succeeded;
}
