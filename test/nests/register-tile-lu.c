// LU decomposition in place.
// RUN: %lory -O3 -c %s -o %t.o 2>&1 | FileCheck %s -check-prefix=REMARK
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s | FileCheck %s
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-tile-sizes=4,3,5 -polly-parallel' %compare clang -O3 %s -lgomp | FileCheck %s

// CHECK: lory: ran kernel

#include "square.h"

// REMARK: optimized: {{.*}}register tile

double kernel(int n, double A[n][n], double B[n][n], double C[n][n]) {
  for (int k = 0; k < n; k++)
    for (int i = k + 1; i < n; i++) {
      A[i][k] /= A[k][k];
      for (int j = k + 1; j < n; j++)
        A[i][j] -= A[i][k] * A[k][j];
    }
  return 0;
}
