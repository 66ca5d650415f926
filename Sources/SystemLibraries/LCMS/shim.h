#include <lcms2.h>

// Swift cannot import the macros that name pixel formats.
static const cmsUInt32Number alertshot_format_gray = TYPE_GRAY_8;
static const cmsUInt32Number alertshot_format_rgb = TYPE_RGB_8;
static const cmsUInt32Number alertshot_format_rgba = TYPE_RGBA_8;
static const cmsUInt32Number alertshot_format_inverted_cmyk = TYPE_CMYK_8_REV;
