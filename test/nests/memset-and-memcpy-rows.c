// Calls that clear or copy a row are loops like any other.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s | FileCheck %s
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-tile-sizes=4,3,5 -polly-parallel' %compare clang -O3 %s -lgomp | FileCheck %s

// CHECK: lory: ran kernel

#include "square.h"

#include <string.h>

double kernel(int n, double A[n][n], double B[n][n], double C[n][n]) {
  for (int i = 0; i < n; i++) {
    memset(C[i], 0, sizeof C[i]);
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        C[i][j] += A[i][k] * B[k][j];
    memcpy(A[i], C[i], sizeof A[i]);
  }
  return 0;
}
