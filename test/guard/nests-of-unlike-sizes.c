// Inside a loop that stays as it is, nests of different sizes get a guard each. So a tiny one does not hold back a large one.
// RUN: %compare clang -O3 %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      the second is large
// CHECK-NEXT: lory: ran step
// CHECK-NEXT: lory: ran step
// CHECK-NEXT: both are tiny

#include "harness.h"

KERNEL void step(int steps, int m, int n, double *a, double *b, double *x, double *y, double *z) {
  for (int t = 0; t < steps; t++) {
    for (int i = 0; i < m; i++)
      for (int k = 0; k < m; k++) z[i] += a[k * m + i] * x[k];
    for (int i = 0; i < n; i++)
      for (int k = 0; k < n; k++) x[i] += b[k * n + i] * y[k] * z[0];
    y[0] = x[0] * 1e-3;
  }
}

PLAIN int main(void) {
  static double a[4], b[200 * 200], vectors[3][200];
  FILL(a), FILL(b), FILL(vectors);
  mark("the second is large");
  step(2, 2, 200, a, b, vectors[0], vectors[1], vectors[2]);
  mark("both are tiny");
  step(2, 2, 2, a, b, vectors[0], vectors[1], vectors[2]);
  SHOW(vectors);
}
