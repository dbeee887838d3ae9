// Input and output for the tests that run.

#include <stddef.h>
#include <stdio.h>

// A function that is compiled knowing nothing of its callers.
#define KERNEL __attribute__((weak, noinline))
// A function that Lory leaves alone.
#define PLAIN __attribute__((optnone, noinline))

// Fills memory with values in [1, 2) that round when multiplied or summed.
PLAIN static void fill(double *cells, size_t count) {
  static unsigned state = 1;
  for (size_t i = 0; i < count; i++) {
    state = state * 1664525 + 1013904223;
    cells[i] = 1 + state / 4294967311.0;
  }
}

// Prints a hash of every bit.
PLAIN static void show(const void *memory, size_t bytes) {
  unsigned long long hash = 14695981039346656037ull;
  for (size_t i = 0; i < bytes; i++)
    hash = (hash ^ ((const unsigned char *)memory)[i]) * 1099511628211ull;
  printf("%016llx\n", hash);
}

// Parts the trace of one call from that of the next.
static void mark(const char *label) { fprintf(stderr, "%s\n", label); }

#define FILL(array) fill((double *)(array), sizeof(array) / (sizeof(double)))
#define SHOW(object) show(&(object), sizeof(object))
