// A triangular solve, which reads the array that it writes.
// RUN: %lory -O3 -c %s -o %t.o 2>&1 | FileCheck %s -check-prefix=REMARK
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s | FileCheck %s
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-tile-sizes=4,3,5 -polly-parallel' %compare clang -O3 %s -lgomp | FileCheck %s

// CHECK: lory: ran kernel

#include "square.h"

// REMARK: optimized: {{.*}}register tile

double kernel(int n, double A[n][n], double B[n][n], double C[n][n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      for (int k = 0; k < i; k++)
        B[i][j] -= A[i][k] * B[k][j];
      B[i][j] /= A[i][i];
    }
  return 0;
}
