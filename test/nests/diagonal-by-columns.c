// Where a diagonal cuts a register tile, each column keeps its cells in registers.
// RUN: %ssa | opt %loadPolly -passes='print<lory-program>' -lory-vector-bits=256 -disable-output | FileCheck %s -check-prefix=PROGRAM
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s -lm | FileCheck %s
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -lory-vector-bits=512 -lory-vector-registers=32' %compare clang -O3 %s -lm | FileCheck %s
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-parallel -polly-parallel-force' %compare clang -O3 %s -lm -lgomp | FileCheck %s

// PROGRAM: lory program :: lower_half
// PROGRAM: variable $column_sum: double

// CHECK: lory: ran lower_half
// CHECK: lory: ran solve_along_rows

#include "square.h"

KERNEL void lower_half(int n, double C[n][n], double A[n][n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j <= i; j++)
      for (int k = 0; k < n; k++)
        C[i][j] += A[i][k] * A[j][k];
}

// Each column needs the finished ones before it.
KERNEL void solve_along_rows(int n, double B[n][n], double A[n][n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      for (int k = 0; k < j; k++)
        B[i][j] -= B[i][k] * A[j][k];
      B[i][j] /= A[j][j];
    }
}

double kernel(int n, double A[n][n], double B[n][n], double C[n][n]) {
  lower_half(n, C, A);
  solve_along_rows(n, B, A);
  return 0;
}
