// Buffers that are swapped through memory: the cells that hold them must be apart, also from the data.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 -fno-strict-aliasing %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      apart
// CHECK-NEXT: lory: ran relax
// CHECK-NEXT: one cell
// CHECK-NEXT: one buffer

#include "harness.h"

KERNEL void relax(int steps, int n, double **now, double **next) {
  for (int t = 0; t < steps; t++) {
    double *from = *now, *to = *next;
    for (int i = 1; i < n - 1; i++)
      to[i] = (from[i - 1] + from[i + 1]) / 3;
    *now = to, *next = from;
  }
}

int main(void) {
  static double A[40], B[40];
  double *a = A, *b = B, *c = A;
  FILL(A), FILL(B);
  mark("apart"), relax(5, 40, &a, &b), SHOW(A), SHOW(B), printf("%d %d\n", a == A, b == A);
  mark("one cell"), relax(5, 40, &a, &a), SHOW(A), SHOW(B);
  mark("one buffer"), relax(5, 40, &b, &c), SHOW(A), SHOW(B);
}
