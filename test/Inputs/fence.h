// Memory that ends at a page which cannot be read.

#include <sys/mman.h>
#include <unistd.h>

static void *before_a_fence(size_t bytes) {
  size_t page = getpagesize(), rounded = (bytes + page - 1) / page * page;
  char *memory = (char *)mmap(0, rounded + page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  mprotect(memory + rounded, page, PROT_NONE);
  return memory + rounded - bytes;
}
