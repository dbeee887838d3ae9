// The test for NaN in a complex product is no test for convergence, even if the outermost loop keeps to the same cells.
// REQUIRES: avx2
// RUN: %compare clang -O3 -march=x86-64-v3 %s 2>&1 | FileCheck %s

// CHECK: 'multiply' optimized: {{.*}}register tile
// CHECK: lory: ran multiply

#include "harness.h"

KERNEL void multiply(int n, double _Complex C[n][n], double _Complex A[n][n], double _Complex B[n][n]) {
  for (int k = 0; k < n; k++)
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++) C[i][j] += A[i][k] * B[k][j];
}

enum { N = 90 };

PLAIN int main(void) {
  static double _Complex A[N][N], B[N][N], C[N][N];
  FILL(A), FILL(B), FILL(C);
  multiply(N, C, A, B), SHOW(C);
}
