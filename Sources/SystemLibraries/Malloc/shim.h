#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

/// Lets each frame reuse the last one's buffers, which glibc would give back to the kernel to be
/// zeroed again. Whole screens are larger than the threshold, and still go back.
static inline void alertshot_keep_freed_memory(void) {
#ifdef __GLIBC__
  mallopt(M_MMAP_THRESHOLD, 8500000);
  mallopt(M_TRIM_THRESHOLD, 32 << 20);
#endif
}
