// An offset may part two arrays in one buffer, or two windows in the rows of one array.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      blocks
// CHECK-NEXT: lory: ran add
// CHECK-NEXT: windows
// CHECK-NEXT: lory: ran add
// CHECK-NEXT: across a row's end

#include "harness.h"

KERNEL void add(long n, long m, long pitch, double *c, long offset) {
  for (long j = 0; j < m; j++)
    for (long i = 0; i < n; i++)
      c[offset + i * pitch + j] += c[i * pitch + j];
}

int main(void) {
  static double c[1300];
  FILL(c);
  mark("blocks"), add(20, 30, 30, c, 600), SHOW(c);
  mark("windows"), add(20, 30, 60, c, 30), SHOW(c);
  mark("across a row's end"), add(20, 30, 30, c, 7), SHOW(c);
}
