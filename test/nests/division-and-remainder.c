// Bounds, conditions and subscripts divide by constants.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s | FileCheck %s
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-tile-sizes=4,3,5 -polly-parallel' %compare clang -O3 %s -lgomp | FileCheck %s

// CHECK: lory: ran kernel

#include "square.h"

double kernel(int n, double A[n][n], double B[n][n], double C[n][n]) {
  for (int i = 0; i < n / 2; i++)
    for (int j = i % 3; j < n - i / 4; j++)
      if ((i + j) % 2 == 0)
        C[j][i] += A[j / 2][i];
  return 0;
}
