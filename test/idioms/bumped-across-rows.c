// Pointers that are bumped along rows, with a leading dimension.
// RUN: %compare clang -O3 %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      padded
// CHECK-NEXT: lory: ran product
// CHECK-NEXT: rows overlap

#include "harness.h"

KERNEL void product(int n, int ld, double *c, const double *a, const double *b) {
  for (int i = 0; i < n; i++, a += ld, c += ld - n)
    for (int j = 0; j < n; j++) {
      const double *x = a, *y = b + j;
      double sum = *c;
      for (int k = n; k > 0; k--, y += ld) sum += *x++ * *y;
      *c++ = sum;
    }
}

int main(void) {
  static double A[1300], B[1300], C[1300];
  FILL(A), FILL(B), FILL(C);
  mark("padded"), product(33, 35, C, A, B);
  mark("rows overlap"), product(33, 32, C, A, B);
  SHOW(C);
}
