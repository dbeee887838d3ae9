// What the programs share. Each prints its kernel's seconds on stderr, and a
// hash of the result's bits on stdout.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define KERNEL __attribute__((noinline)) void

// Times one call.
#define TIMED(call)                                                            \
  do {                                                                         \
    double start = seconds();                                                  \
    call;                                                                      \
    fprintf(stderr, "%.6f\n", seconds() - start);                              \
  } while (0)

static inline double seconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec + now.tv_nsec * 1e-9;
}

// Keeps a size from the compiler, as if it had been read from a file.
static inline int hidden(int value) {
  volatile int copy = value;
  return copy;
}

// Fills memory with doubles in [0, 1), the same on every run.
static inline void randomize(double *cells, size_t count) {
  static uint64_t state = 1;
  for (size_t i = 0; i < count; i++) {
    state = state * 6364136223846793005 + 1442695040888963407;
    cells[i] = (state >> 11) * 0x1p-53;
  }
}

static inline void *random_matrix(int rows, int columns) {
  size_t count = (size_t)rows * columns;
  double *cells = (double *)malloc(count * sizeof *cells);
  if (!cells) {
    perror("cannot allocate a matrix");
    exit(1);
  }
  randomize(cells, count);
  return cells;
}

// A square matrix with a dominant diagonal, which needs no pivoting.
static inline void *dominant_matrix(int n) {
  double *a = (double *)random_matrix(n, n);
  for (int i = 0; i < n; i++)
    a[(size_t)i * n + i] += n;
  return a;
}

// FNV-1a over the matrix's bytes.
static inline void print_hash(const void *matrix, int rows, int columns) {
  const unsigned char *bytes = (const unsigned char *)matrix;
  uint64_t hash = 0xcbf29ce484222325;
  for (size_t i = 0; i < (size_t)rows * columns * sizeof(double); i++)
    hash = (hash ^ bytes[i]) * 0x100000001b3;
  printf("%016" PRIx64 "\n", hash);
}
