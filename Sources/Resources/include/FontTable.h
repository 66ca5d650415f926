// The files of fonts/, as read-only data. The system reads a page only when it is first touched,
// so a font that is not used costs neither time nor memory.
#pragma once

#include <stddef.h>

typedef struct {
  /// The file's name without its extension, such as "Inter-Bold".
  const char *name;
  const unsigned char *bytes;
  size_t size;
} AlertShotFont;

/// Ends with an entry whose name is null.
extern const AlertShotFont alertshot_font_table[];

/// Null if no font has this name.
const AlertShotFont *alertshot_font_named(const char *name);
