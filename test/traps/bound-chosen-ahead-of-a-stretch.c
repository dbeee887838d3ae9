// A stretch's length is worked out ahead of the guard, where a value that only large sizes choose may not exist.
// RUN: %lory -O3 -fverify-intermediate-code -c %s -o /dev/null 2>&1 | FileCheck %s --implicit-check-not='internal error'

// CHECK: 'kernel' optimized

#include <stdlib.h>

struct Vector {
  float *cells;
  long length, capacity;
};

void kernel(struct Vector *out, const float *restrict a, const float *restrict b, long n, long m, long most,
            long *restrict limit) {
  struct Vector v = *out;
  if (most > n) {
    long count = m > 0 ? *limit : most;
    for (long i = 0; i < count; i++) {
      float sum = 0;
      long k = 0;
      do sum += a[i + k] * b[k];
      while (++k < m);
      if (v.length == v.capacity) v.cells = realloc(v.cells, 4 * (v.capacity = 2 * v.capacity + 4));
      v.cells[v.length++] = sum;
    }
  }
  *out = v;
}
