#include <string.h>

#include "FontTable.h"

const AlertShotFont *alertshot_font_named(const char *name) {
  for (const AlertShotFont *font = alertshot_font_table; font->name; font++) {
    if (strcmp(font->name, name) == 0) return font;
  }
  return NULL;
}
