#include "ICUBridge.h"

#include <pthread.h>
#include <string.h>
#include <unicode/ubidi.h>
#include <unicode/ubrk.h>
#include <unicode/uchar.h>
#include <unicode/uloc.h>
#include <unicode/unorm2.h>
#include <unicode/uscript.h>

bool alertshot_likely_script(const char *locale, char script[5]) {
  UErrorCode status = U_ZERO_ERROR;
  char full[ULOC_FULLNAME_CAPACITY] = {0};
  uloc_addLikelySubtags(locale, full, sizeof full - 1, &status);
  return uloc_getScript(full, script, 5, &status) == 4 && U_SUCCESS(status);
}

bool alertshot_script_is_right_to_left(const char *script) {
  // ICU has no data for Aran, the Nastaliq form of Arabic.
  if (strcmp(script, "Aran") == 0) return true;
  return uscript_isRightToLeft((UScriptCode)u_getPropertyValueEnum(UCHAR_SCRIPT, script));
}

bool alertshot_is_right_to_left(uint32_t character) {
  UCharDirection direction = u_charDirection((UChar32)character);
  return direction == U_RIGHT_TO_LEFT || direction == U_RIGHT_TO_LEFT_ARABIC;
}

int32_t alertshot_compose(const uint16_t *text, int32_t length, uint16_t *out, int32_t capacity) {
  UErrorCode status = U_ZERO_ERROR;
  const UNormalizer2 *nfc = unorm2_getNFCInstance(&status);
  int32_t written = unorm2_normalize(nfc, text, length, out, capacity, &status);
  return U_SUCCESS(status) ? written : -1;
}

bool alertshot_is_composed(const uint16_t *text, int32_t length) {
  UErrorCode status = U_ZERO_ERROR;
  const UNormalizer2 *nfc = unorm2_getNFCInstance(&status);
  return unorm2_isNormalized(nfc, text, length, &status);
}

void alertshot_bidi_levels(const uint16_t *text, int32_t length, bool right_to_left,
                           uint8_t *levels) {
  UErrorCode status = U_ZERO_ERROR;
  UBiDi *bidi = ubidi_open();
  ubidi_setPara(bidi, text, length, right_to_left, NULL, &status);
  const UBiDiLevel *resolved = ubidi_getLevels(bidi, &status);
  if (U_SUCCESS(status)) {
    memcpy(levels, resolved, (size_t)length);
  } else {
    memset(levels, right_to_left, (size_t)length);
  }
  ubidi_close(bidi);
}

/// Opening an iterator is slow and cloning one is quick, so each kind is opened once.
static UBreakIterator *new_iterator(bool words, UErrorCode *status) {
  static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
  static UBreakIterator *originals[2];
  pthread_mutex_lock(&lock);
  UBreakIterator **original = &originals[words];
  if (*original == NULL) {
    *original = ubrk_open(words ? UBRK_WORD : UBRK_LINE, "en@lb=normal", NULL, 0, status);
  }
  UBreakIterator *clone = ubrk_clone(*original, status);
  pthread_mutex_unlock(&lock);
  return clone;
}

void alertshot_breaks(const uint16_t *text, int32_t length, bool words, bool *breaks) {
  UErrorCode status = U_ZERO_ERROR;
  UBreakIterator *iterator = new_iterator(words, &status);
  if (U_FAILURE(status)) return;
  ubrk_setText(iterator, text, length, &status);
  for (int32_t next; U_SUCCESS(status) && (next = ubrk_next(iterator)) != UBRK_DONE;) {
    breaks[next] = true;
  }
  ubrk_close(iterator);
}
