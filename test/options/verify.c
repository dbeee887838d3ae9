// A verifying program runs both versions, keeps the original's results, and names the first difference.
// RUN: env LORY_OPTIONS='-lory-verify -polly-process-unprofitable' %compare clang -O3 -g %s 2>&1 | FileCheck %s -check-prefixes=CHECK,SOUND
// RUN: env LORY_OPTIONS='-lory-verify -polly-process-unprofitable -polly-parallel' %compare clang -O3 %s -lgomp 2>&1 | FileCheck %s -check-prefixes=CHECK,SOUND
// RUN: env LORY_OPTIONS='-lory-verify -polly-ignore-aliasing' %compare clang -O3 -g %s 2>&1 | FileCheck %s -check-prefixes=CHECK,WRONG

// CHECK:      {{^}}apart
// CHECK:      lory: ran product
// CHECK-NOT:  differs
// CHECK:      {{^}}overlapping
// SOUND-NOT:  differs

#include "harness.h"

KERNEL void product(int n, double *C, const double *A, const double *B) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        // WRONG: verify.c:[[@LINE+2]]: in 'product', the store to cell [0][1] differs from the original's
        // WRONG-NOT: differs
        C[i * n + j] += A[i * n + k] * B[k * n + j] / 64;
}

KERNEL long total(int n, int **rows) {
  long sum = 0;
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++)
      sum += rows[i][j]++;
  return sum;
}

PLAIN int main(void) {
  enum { N = 40 };
  static double M[3][N * N];
  static int *rows[N];
  FILL(M);
  for (int i = 0; i < N; i++)
    rows[i] = (int *)&M[2][i * N];
  mark("apart"), product(N, M[0], M[1], M[2]), printf("%ld\n", total(N, rows)), SHOW(M);
  mark("overlapping"), product(N, M[0], M[0], M[1]), SHOW(M);
}
