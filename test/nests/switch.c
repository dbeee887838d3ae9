// A switch on data is one statement whose writes may not happen.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s | FileCheck %s
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-tile-sizes=4,3,5 -polly-parallel' %compare clang -O3 %s -lgomp | FileCheck %s

// CHECK: lory: ran kernel

#include "square.h"

double kernel(int n, double A[n][n], double B[n][n], double C[n][n]) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++)
      switch ((int)(A[i][j] * 5)) {
      case 5:
        B[i][j] += 1;
        break;
      case 6:
        C[i][j] *= B[i][j];
        // Falls through.
      case 8:
        A[i][j] = -C[i][j];
        break;
      }
  return 0;
}
