// The few ICU calls that AlertShot needs, in plain C types. All are thread-safe, and ignore
// ICU's default locale. Text is UTF-16.
#pragma once

#include <stdbool.h>
#include <stdint.h>

/// Writes the four letters and terminator of the script in which `locale` is usually written.
bool alertshot_likely_script(const char *locale, char script[5]);

/// Whether the script with this ISO 15924 code runs from right to left.
bool alertshot_script_is_right_to_left(const char *script);

/// Whether a character's bidi class is strongly right to left.
bool alertshot_is_right_to_left(uint32_t character);

/// Writes a number, given in C's notation, in the form of an ICU number skeleton. Returns the
/// length, or -1 if it is past `capacity`. `locale` is a BCP 47 tag.
int32_t alertshot_format_number(const char *locale, const char *skeleton, const char *number,
                                uint16_t *out, int32_t capacity);

/// Writes the CLDR plural category of a number as `skeleton` shows it, or as it is if that is
/// null. Returns the length, or -1 if it is past `capacity`.
int32_t alertshot_plural_category(const char *locale, const char *skeleton, double number,
                                  uint16_t *out, int32_t capacity);

/// Writes NFC and returns its length, or -1 if it is past `capacity`.
int32_t alertshot_compose(const uint16_t *text, int32_t length, uint16_t *out, int32_t capacity);

/// Whether `text` is in NFC already.
bool alertshot_is_composed(const uint16_t *text, int32_t length);

/// Writes the bidi embedding level of each code unit.
void alertshot_bidi_levels(const uint16_t *text, int32_t length, bool right_to_left,
                           uint8_t *levels);

/// Sets `breaks[i]`, of `length + 1`, where a line may start at code unit `i`; or with `words`,
/// where a word starts or ends.
void alertshot_breaks(const uint16_t *text, int32_t length, bool words, bool *breaks);
