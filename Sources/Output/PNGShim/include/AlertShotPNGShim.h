// libpng reports errors by longjmp, which Swift cannot catch. These calls return false instead.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/// Decodes any PNG of the given size to 8-bit RGB (3 channels) or straight RGBA (4 channels).
/// No gamma or profile is applied, and 16-bit samples keep their high byte.
bool alertshot_png_read(const uint8_t *file, size_t size, uint32_t width, uint32_t height,
                        int channels, uint8_t *pixels);

/// Encodes 8-bit RGB or RGBA with the Up filter at zlib level 1. `size` holds the capacity of
/// `file` on entry, and the length written on return.
bool alertshot_png_write(const uint8_t *pixels, uint32_t width, uint32_t height, int channels,
                         uint8_t *file, size_t *size);
