// A nest keeps its own guard inside a loop that could be peeled, so it runs new code whatever that loop's data is.
// RUN: %compare clang -O3 -march=native %s | FileCheck %s

// CHECK: lory: ran steps

#include "harness.h"

enum { N = 96, STEPS = 3 };

KERNEL void steps(int m, int n, const double *x, double ***tables, double *log, double (*a)[N][N], double (*b)[N], double (*c)[N][N]) {
  for (int t = 0; t < m; t++) {
    if (x[t] > 0) log[t] = tables[0][1][t];
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++)
        for (int k = 0; k < n; k++) c[t][i][j] += a[t][i][k] * b[k][j];
  }
}

PLAIN int main(void) {
  static double x[STEPS], log[STEPS], a[STEPS][N][N], b[N][N], c[STEPS][N][N];
  FILL(a), FILL(b);
  steps(STEPS, N, x, 0, log, a, b, c);
  SHOW(c);
}
