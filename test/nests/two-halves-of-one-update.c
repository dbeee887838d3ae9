// Row-wise LU has the same update in two loops, which get one register tile between them.
// RUN: %compare clang -O3 -march=native %s 2>&1 | FileCheck %s

// CHECK: 'factor' optimized: {{.*}}register tile
// CHECK: lory: ran factor

#include "harness.h"

enum { N = 83 };

KERNEL void factor(int n, double A[n][n]) {
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < i; j++) {
      double rest = A[i][j];
      for (int k = 0; k < j; k++)
        rest -= A[i][k] * A[k][j];
      A[i][j] = rest / A[j][j];
    }
    for (int j = i; j < n; j++) {
      double rest = A[i][j];
      for (int k = 0; k < i; k++)
        rest -= A[i][k] * A[k][j];
      A[i][j] = rest;
    }
  }
}

int main(void) {
  static double A[N][N];
  FILL(A);
  factor(N, A);
  SHOW(A);
}
