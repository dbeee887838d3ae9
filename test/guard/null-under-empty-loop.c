// The guard loads nothing that the original would not have loaded.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s | FileCheck %s

// CHECK:      empty
// CHECK:      full
// CHECK-NEXT: lory: ran add

#include "harness.h"

struct matrix {
  long stride;
  double *cells;
};

KERNEL void add(long rows, long columns, struct matrix *to, const struct matrix *from) {
  for (long j = 0; j < columns; j++)
    for (long i = 0; i < rows; i++)
      to->cells[i * to->stride + j] += from->cells[i * from->stride + j];
}

int main(void) {
  static double A[400], B[400];
  FILL(A), FILL(B);
  mark("empty"), add(0, 20, NULL, NULL), add(20, 0, NULL, NULL), add(-1, -1, NULL, NULL);
  mark("full"), add(20, 20, &(struct matrix){20, A}, &(struct matrix){20, B});
  SHOW(A);
}
