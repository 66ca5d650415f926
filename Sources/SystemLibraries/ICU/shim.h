// Empty, because ICU's headers clash with the ICU inside Foundation when Swift sees both.
// This module brings the compiler and linker flags; AlertShotICUBridge includes the headers.
