// Each inner bound follows an outer counter.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s | FileCheck %s
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-tile-sizes=4,3,5 -polly-parallel' %compare clang -O3 %s -lgomp | FileCheck %s

// CHECK: lory: ran kernel

#include "square.h"

double kernel(int n, double A[n][n], double B[n][n], double C[n][n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j <= i; j++)
      for (int k = j; k < i; k++)
        C[i][j] += A[i][k] * B[k][j];
  return 0;
}
