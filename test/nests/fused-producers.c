// Two producers that have nothing in common are fused with the nest that reads both.
// RUN: env LORY_LOG=debug LORY_OPTIONS=-lory-vector-bits=256 %compare clang -O3 %s 2>&1 | FileCheck %s

// CHECK:      isl ast :: curl
// CHECK:      for (int c0
// CHECK-NOT:  for (int c0
// CHECK:      'curl' optimized: {{.*}}fused
// CHECK:      lory: ran curl

#include "harness.h"

KERNEL void curl(int n, int m, double u[n][m], double v[n][m], double du[n][m], double dv[n][m], double out[n][m]) {
  for (int i = 0; i < n; i++)
    for (int j = 1; j < m - 1; j++) du[i][j] = u[i][j + 1] - u[i][j - 1];
  for (int i = 0; i < n; i++)
    for (int j = 1; j < m - 1; j++) dv[i][j] = v[i][j + 1] + v[i][j - 1];
  for (int i = 1; i < n - 1; i++)
    for (int j = 1; j < m - 1; j++)
      out[i][j] = du[i + 1][j] - du[i - 1][j] + dv[i + 1][j] - dv[i - 1][j] + u[i][j] * v[i][j];
}

enum { N = 601, M = 703 };

PLAIN int main(void) {
  static double U[N][M], V[N][M], DU[N][M], DV[N][M], OUT[N][M];
  FILL(U), FILL(V);
  curl(N, M, U, V, DU, DV, OUT), SHOW(DU), SHOW(DV), SHOW(OUT);
}
