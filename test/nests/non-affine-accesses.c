// A table is read, and a histogram written, at subscripts that come from data.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s | FileCheck %s
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-tile-sizes=4,3,5 -polly-parallel' %compare clang -O3 %s -lgomp | FileCheck %s

// CHECK: lory: ran kernel

#include "square.h"

double table[16] = {1, 2, 3, 5, 8, 13, 21, 34}, histogram[16];

double kernel(int n, double A[n][n], double B[n][n], double C[n][n]) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++) {
      C[i][j] += table[(int)(A[i][j] * 100) & 15];
      histogram[(int)(B[i][j] * 100) & 15] += C[i][j];
    }
  SHOW(histogram);
  return 0;
}
