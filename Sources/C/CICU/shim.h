#pragma once
#include <stdbool.h>
#include <stdio.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

// ICU adds its version to each function's name with a macro, which Swift does not import. So every
// call to ICU is made here.

// Whether ICU can convert from the encoding with this name.
static inline bool hb_icu_knows_encoding(const char *name) {
  UErrorCode status = U_ZERO_ERROR;
  // ucnv_open alone would take an empty name for the locale's encoding, and others for file names.
  if (ucnv_countAliases(name, &status) == 0) return false;
  ucnv_close(ucnv_open(name, &status));
  return U_SUCCESS(status);
}

// Writes the name of the likeliest encoding to `name`, which must have room for
// UCNV_MAX_CONVERTER_NAME_LENGTH bytes. Returns false if ICU has no answer.
static inline bool hb_icu_detect_encoding(const void *bytes, int32_t count, char *name) {
  UErrorCode status = U_ZERO_ERROR;
  UCharsetDetector *detector = ucsdet_open(&status);
  ucsdet_setText(detector, bytes, count, &status);
  const UCharsetMatch *match = ucsdet_detect(detector, &status);
  const char *found = match ? ucsdet_getName(match, &status) : NULL;
  if (found) snprintf(name, UCNV_MAX_CONVERTER_NAME_LENGTH, "%s", found);
  ucsdet_close(detector);
  return found != NULL;
}

// Converts bytes to UTF-8, and returns the length of the whole result. With a `capacity` of 0, it
// only measures that length.
static inline int32_t hb_icu_convert_to_utf8(const char *encoding, const void *bytes, int32_t count,
                                             void *result, int32_t capacity) {
  UErrorCode status = U_ZERO_ERROR;
  return ucnv_convert("UTF-8", encoding, result, capacity, bytes, count, &status);
}
