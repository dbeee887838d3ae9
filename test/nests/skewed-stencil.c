// An in-place sweep can be tiled in time only after skewing.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-tile-sizes=4,3,5' %lory -O3 -c %s -o %t.o 2>&1 | FileCheck %s -check-prefix=REMARK
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s | FileCheck %s
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-tile-sizes=4,3,5 -polly-parallel' %compare clang -O3 %s -lgomp | FileCheck %s

// CHECK: lory: ran kernel

#include "square.h"

// REMARK: optimized: {{.*}}tiled

double kernel(int n, double A[n][n], double B[n][n], double C[n][n]) {
  for (int t = 0; t < n; t++)
    for (int i = 1; i < n - 1; i++)
      for (int j = 1; j < n - 1; j++)
        A[i][j] = (A[i - 1][j] + A[i][j - 1] + A[i][j + 1] + A[i + 1][j]) / 4;
  return 0;
}
