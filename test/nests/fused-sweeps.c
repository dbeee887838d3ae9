// Two sweeps over one matrix share a loop over its rows, and what lies between them runs first.
// RUN: env LORY_OPTIONS=-lory-vector-bits=256 %compare clang -O3 %s 2>&1 | FileCheck %s

// CHECK: 'kernel' optimized: {{.*}}fused
// CHECK: lory: ran kernel

#include "square.h"

double kernel(int n, double A[n][n], double B[n][n], double C[n][n]) {
  for (int i = 0; i < n; i++) {
    double sum = 0;
    for (int j = 0; j < n; j++)
      sum += A[i][j] * B[0][j];
    C[0][i] = sum;
  }
  for (int j = 0; j < n; j++)
    C[1][j] = 0;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      C[1][j] += A[i][j] * C[0][i];
  return 0;
}
