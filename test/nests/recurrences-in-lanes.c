// Rows that each carry a recurrence run in lanes, in squares that are transposed in registers.
// RUN: env LORY_OPTIONS=-polly-process-unprofitable %compare clang -O3 -march=native %s 2>&1 | FileCheck %s
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -lory-vector-bits=512' %compare clang -O3 %s 2>&1 | FileCheck %s
// RUN: env LORY_OPTIONS=-lory-vector-bits=256 %lory -O3 -S -emit-llvm %s -o - | FileCheck %s -check-prefix=CODE

// CHECK: 'kernel' optimized: {{.*}}outer loop vectorized
// CHECK: lory: ran kernel
// CODE:  shufflevector <4 x double> {{.*}}, <4 x double> %

#include "square.h"

double kernel(int n, double A[n][n], double B[n][n], double C[n][n]) {
  for (int i = 0; i < n; i++) {
    for (int j = 1; j < n; j++)
      A[i][j] = (B[i][j] - A[i][j - 1]) / (C[i][j] + A[i][j - 1]);
    for (int j = n - 3; j >= 0; j--)
      A[i][j] = A[i][j] * 0.5 + A[i][j + 1] * 0.25 - A[i][j + 2] * 0.125;
  }
  return 0;
}
