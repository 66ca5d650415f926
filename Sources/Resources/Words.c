#include "AlertShotWords.h"

#pragma clang diagnostic ignored "-Wc23-extensions"

static const unsigned char words[] = {
#embed "SystemWords.txt"
};

const unsigned char *const alertshot_system_words = words;
const size_t alertshot_system_words_size = sizeof words;
