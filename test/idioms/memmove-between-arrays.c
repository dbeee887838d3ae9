// A `memmove` of a row is a loop, as long as the two arrays are apart.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      apart
// CHECK-NEXT: lory: ran copy
// CHECK-NEXT: overlapping upwards
// CHECK-NEXT: overlapping downwards

#include "harness.h"
#include <string.h>

KERNEL void copy(long n, double *to, const double *from) {
  for (long i = 0; i < n; i++) {
    memmove(to + i * n, from + i * n, n * sizeof *to);
    for (long j = 0; j < n; j++) to[i * n + j] *= 1.1;
  }
}

int main(void) {
  static double cells[800];
  FILL(cells);
  mark("apart"), copy(20, cells, cells + 400);
  mark("overlapping upwards"), copy(20, cells + 1, cells);
  mark("overlapping downwards"), copy(20, cells, cells + 1);
  SHOW(cells);
}
