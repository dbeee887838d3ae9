// Where a guess at the usual case is wrong, the nests inside still run new code.
// RUN: %compare clang -O3 %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      lory: ran blocked
// CHECK-NEXT: short last block
// CHECK-NEXT: lory: ran blocked
// CHECK-NEXT: lory: ran blocked

#include "harness.h"

KERNEL void blocked(long blocks, long size, long rows, long n, double *c, double *a) {
  for (long block = 0; block < blocks; block++) {
    long left = rows - block * size, count = size < left ? size : left;
    for (long i = 0; i < count; i++)
      for (long j = 0; j < n; j++)
        for (long k = 0; k < n; k++) c[i * n + j] += a[i * n + k] * a[k * n + j];
  }
}

PLAIN int main(void) {
  static double A[100 * 100], C[100 * 100];
  FILL(A);
  blocked(2, 64, 128, 100, C, A), SHOW(C);
  mark("short last block");
  blocked(2, 64, 120, 100, C, A), SHOW(C);
  return 0;
}
