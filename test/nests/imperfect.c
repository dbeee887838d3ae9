// Statements stand before, between and after the inner loops.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s | FileCheck %s
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-tile-sizes=4,3,5 -polly-parallel' %compare clang -O3 %s -lgomp | FileCheck %s

// CHECK: lory: ran kernel

#include "square.h"

double kernel(int n, double A[n][n], double B[n][n], double C[n][n]) {
  for (int i = 0; i < n; i++) {
    C[i][0] = A[i][i];
    for (int j = 1; j < n; j++)
      C[i][j] = C[i][j - 1] + A[j][i];
    B[i][i] *= C[i][n - 1];
    for (int j = 0; j < n; j++)
      B[j][i] += C[i][j];
    A[i][i] = B[0][i];
  }
  return 0;
}
