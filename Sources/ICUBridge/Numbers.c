#include <string.h>
#include <unicode/uloc.h>
#include <unicode/unumberformatter.h>
#include <unicode/upluralrules.h>
#include <unicode/ures.h>
#include <unicode/ustring.h>

#include "ICUBridge.h"

// Each ICU call does nothing once one has failed, so the status is read only at the end.

static UNumberFormatter *new_formatter(const char *locale, const char *skeleton,
                                       UErrorCode *status) {
  UChar units[1024];
  int32_t length = 0;
  u_strFromUTF8(units, sizeof units / sizeof *units, &length, skeleton, -1, status);
  if (U_FAILURE(*status)) return NULL;
  return unumf_openForSkeletonAndLocale(units, length, locale, status);
}

int32_t alertshot_format_number(const char *locale, const char *skeleton, const char *number,
                                uint16_t *out, int32_t capacity) {
  UErrorCode status = U_ZERO_ERROR;
  char name[ULOC_FULLNAME_CAPACITY] = {0};
  uloc_forLanguageTag(locale, name, sizeof name - 1, NULL, &status);
  // For a language that it has no data for, ICU would take the machine's locale.
  UErrorCode lookup = U_ZERO_ERROR;
  ures_close(ures_open(NULL, name, &lookup));
  if (lookup == U_USING_DEFAULT_WARNING) strcpy(name, "root");
  UNumberFormatter *formatter = new_formatter(name, skeleton, &status);
  UFormattedNumber *result = unumf_openResult(&status);
  unumf_formatDecimal(formatter, number, -1, result, &status);
  int32_t length = unumf_resultToString(result, out, capacity, &status);
  unumf_closeResult(result);
  unumf_close(formatter);
  return U_SUCCESS(status) ? length : -1;
}

int32_t alertshot_plural_category(const char *locale, const char *skeleton, double number,
                                  uint16_t *out, int32_t capacity) {
  UErrorCode status = U_ZERO_ERROR;
  UPluralRules *rules = uplrules_open(locale, &status);
  int32_t length;
  if (skeleton == NULL) {
    length = uplrules_select(rules, number, out, capacity, &status);
  } else {
    UNumberFormatter *formatter = new_formatter("root", skeleton, &status);
    UFormattedNumber *shown = unumf_openResult(&status);
    unumf_formatDouble(formatter, number, shown, &status);
    length = uplrules_selectFormatted(rules, shown, out, capacity, &status);
    unumf_closeResult(shown);
    unumf_close(formatter);
  }
  uplrules_close(rules);
  return U_SUCCESS(status) ? length : -1;
}
