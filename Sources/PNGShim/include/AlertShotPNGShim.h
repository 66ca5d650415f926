// libpng reports errors by longjmp, which Swift cannot catch. This call returns false instead.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/// Decodes any PNG of the given size to 8-bit RGB (3 channels) or straight RGBA (4 channels).
/// No gamma or profile is applied, and 16-bit samples keep their high byte.
bool alertshot_png_read(const uint8_t *file, size_t size, uint32_t width, uint32_t height,
                        int channels, uint8_t *pixels);
