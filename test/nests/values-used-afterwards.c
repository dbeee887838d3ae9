// A sum keeps its order, and a temporary its last value.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s | FileCheck %s
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-tile-sizes=4,3,5 -polly-parallel' %compare clang -O3 %s -lgomp | FileCheck %s

// CHECK: lory: ran kernel

#include "square.h"

double kernel(int n, double A[n][n], double B[n][n], double C[n][n]) {
  double sum = 0, last = -1;
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++) {
      last = A[i][j] * B[i][j];
      C[i][j] = last;
      sum += last;
    }
  return sum / last;
}
