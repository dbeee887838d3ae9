// Rows that run into each other are not rows.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s | FileCheck %s --implicit-check-not='lory: ran'

// CHECK:      padded
// CHECK-NEXT: lory: ran scale
// CHECK-NEXT: exact
// CHECK-NEXT: lory: ran scale
// CHECK-NEXT: short
// CHECK-NEXT: zero

#include "harness.h"

KERNEL void scale(long n, long stride, double *A) {
  for (long j = 0; j < n; j++)
    for (long i = 0; i < n; i++)
      A[i * stride + j] = A[i * stride + j] * 0.7 + i;
}

int main(void) {
  static double cells[500];
  FILL(cells);
  mark("padded"), scale(20, 23, cells);
  mark("exact"), scale(20, 20, cells);
  mark("short"), scale(20, 19, cells);
  mark("zero"), scale(20, 0, cells);
  SHOW(cells);
}
