// A sum that may wrap is affine until it does.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s | FileCheck %s --implicit-check-not='lory: ran'

// CHECK:      reaches the maximum
// CHECK-NEXT: lory: ran shift
// CHECK-NEXT: wraps

#include "harness.h"
#include <limits.h>

KERNEL void shift(int n, unsigned start, double A[][20]) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++)
      if ((int)(start + j) >= 100)
        A[i][j] += i + j;
}

int main(void) {
  static double cells[20][20];
  FILL(cells);
  mark("reaches the maximum"), shift(20, INT_MAX - 19, cells);
  mark("wraps"), shift(20, INT_MAX - 18, cells);
  SHOW(cells);
}
