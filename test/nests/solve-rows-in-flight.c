// The rows of a triangular solve run as a wavefront. Each waits only for the divisions above it.
// RUN: env LORY_OPTIONS='-lory-vector-bits=256 -polly-process-unprofitable' %compare clang -O3 %s 2>&1 | FileCheck %s

// CHECK: 'kernel' optimized: {{.*}}outer loop vectorized
// CHECK: lory: ran kernel

#include "square.h"

double kernel(int n, double A[n][n], double B[n][n], double C[n][n]) {
  double *x = C[0];
  for (int i = 0; i < n; i++) {
    x[i] = B[0][i];
    for (int j = 0; j < i; j++)
      x[i] -= A[i][j] * x[j];
    x[i] /= A[i][i];
  }
  return 0;
}
