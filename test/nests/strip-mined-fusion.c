// A product and what uses its result take a strip of rows at a time, so the scratch between them does
// not grow with the rows. For all rows it would outgrow the arrays, and the original would run.
// RUN: env LORY_OPTIONS=-lory-vector-bits=256 %compare clang -O3 %s 2>&1 | FileCheck %s
// RUN: env LORY_OPTIONS='-lory-vector-bits=256 -polly-parallel' %compare clang -O3 %s -lgomp 2>&1 | FileCheck %s

// CHECK: 'nearest' optimized: {{.*}}register tile
// CHECK: lory: ran nearest

#include "harness.h"

enum { POINTS = 20001, CENTRES = 37, DIMENSIONS = 19 };

KERNEL void nearest(int n, int m, int d, double P[n][d], double C[m][d], double *least) {
  for (int i = 0; i < n; i++) {
    double best = 1e9;
    for (int c = 0; c < m; c++) {
      double sum = 0;
      for (int k = 0; k < d; k++)
        sum += (P[i][k] - C[c][k]) * (P[i][k] - C[c][k]);
      best = sum < best ? sum : best;
    }
    least[i] = best;
  }
}

PLAIN int main(void) {
  static double P[POINTS][DIMENSIONS], C[CENTRES][DIMENSIONS], least[POINTS];
  FILL(P), FILL(C);
  nearest(POINTS, CENTRES, DIMENSIONS, P, C, least), SHOW(least);
}
