// Arrays that touch run the new code; with one cell in common, the original runs.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s | FileCheck %s --implicit-check-not='lory: ran'

// CHECK:      touching
// CHECK-NEXT: lory: ran transpose
// CHECK-NEXT: touching, reversed
// CHECK-NEXT: lory: ran transpose
// CHECK-NEXT: one cell shared
// CHECK-NEXT: one cell shared, reversed
// CHECK-NEXT: same

#include "harness.h"

KERNEL void transpose(long n, double *to, const double *from) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      to[i * n + j] += from[j * n + i];
}

int main(void) {
  static double cells[800];
  FILL(cells);
  mark("touching"), transpose(20, cells, cells + 400);
  mark("touching, reversed"), transpose(20, cells + 400, cells);
  mark("one cell shared"), transpose(20, cells, cells + 399);
  mark("one cell shared, reversed"), transpose(20, cells + 399, cells);
  mark("same"), transpose(20, cells, cells);
  SHOW(cells);
}
