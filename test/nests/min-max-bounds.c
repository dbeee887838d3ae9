// A band around the diagonal.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s | FileCheck %s
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-tile-sizes=4,3,5 -polly-parallel' %compare clang -O3 %s -lgomp | FileCheck %s

// CHECK: lory: ran kernel

#include "square.h"

double kernel(int n, double A[n][n], double B[n][n], double C[n][n]) {
  for (int i = 0; i < n; i++) {
    int first = i - 3 > 0 ? i - 3 : 0, end = i + 9 < n ? i + 9 : n;
    for (int j = first; j < end; j++)
      C[j][i] += A[i][j] * B[j][i];
  }
  return 0;
}
