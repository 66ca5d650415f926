// The archive of Expat would take this from glibc 2.36, which Ubuntu 22.04 does not have.
#include <stdlib.h>
#include <unistd.h>

void arc4random_buf(void *buffer, size_t count) {
  for (size_t done = 0; done < count; done += 256) {
    if (getentropy((char *)buffer + done, count - done < 256 ? count - done : 256) != 0) abort();
  }
}
