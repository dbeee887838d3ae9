// Inside a loop that stays as it is, nests of different sizes get a guard each. So a tiny one does not hold back a large one.
// A table that Lory makes is no nest of the source.
// RUN: %compare clang -O3 %s -lm | FileCheck %s --implicit-check-not=lory:

// CHECK:      the second is large
// CHECK-NEXT: lory: ran step
// CHECK-NEXT: lory: ran step
// CHECK-NEXT: both are tiny
// CHECK-NEXT: with a table
// CHECK-NEXT: lory: ran transform

#include "harness.h"
#include <math.h>

KERNEL void step(int steps, int m, int n, double *a, double *b, double *x, double *y, double *z) {
  for (int t = 0; t < steps; t++) {
    for (int i = 0; i < m; i++)
      for (int k = 0; k < m; k++) z[i] += a[k * m + i] * x[k];
    for (int i = 0; i < n; i++)
      for (int k = 0; k < n; k++) x[i] += b[k * n + i] * y[k] * z[0];
    y[0] = x[0] * 1e-3;
  }
}

KERNEL void transform(long n, long m, long p, double in[restrict n][p], double out[restrict n][m]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < m; j++)
      for (long k = 0; k < p; k++) out[i][j] += in[i][k] * cos(0.01 * j * k);
}

PLAIN int main(void) {
  static double a[4], b[200 * 200], vectors[3][200];
  FILL(a), FILL(b), FILL(vectors);
  mark("the second is large");
  step(2, 2, 200, a, b, vectors[0], vectors[1], vectors[2]);
  mark("both are tiny");
  step(2, 2, 2, a, b, vectors[0], vectors[1], vectors[2]);
  SHOW(vectors);
  mark("with a table");
  static double out[60][50];
  transform(60, 50, 40, (double (*)[40])b, out);
  SHOW(out);
}
