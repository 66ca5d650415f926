#pragma once

#include <stddef.h>

// SystemWords.txt, built into the binary.

extern const unsigned char *_Nonnull const alertshot_system_words;
extern const size_t alertshot_system_words_size;
