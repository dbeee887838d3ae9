// Shapes that have broken polyhedral optimizers, each forced through Lory.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 -fverify-intermediate-code %s 2>&1 | FileCheck %s
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-parallel -polly-parallel-force' %compare clang -O3 -fverify-intermediate-code %s -lgomp 2>&1 | FileCheck %s

// CHECK: 'wide_constants' left alone: too large: a new loop bound could overflow
// CHECK: lory: ran never_defined
// CHECK: lory: ran may_not_end
// CHECK: lory: ran window

#include "harness.h"

enum { N = 40 };

// The only statement that defines `last` never runs.
KERNEL double never_defined(int n, double A[N][N]) {
  double last = -1;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < i; j++) {
      A[i][j] += 1;
      if (2 * j > 2 * i - 2 + n)
        last = A[j][i];
    }
  return last;
}

// The inner loop ends only if `m` is even.
KERNEL void may_not_end(long n, long m, double A[N][N]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j != m; j += 2)
      A[j][i] *= 3;
}

KERNEL void wide_constants(long n, long from, double A[N][N]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      if (from + j < 0x7000000000000000)
        A[j][i] += from >> 40;
}

KERNEL void window(int n, double to[N][N], double from[N][N], double weights[5][5]) {
  for (int y = 2; y < n - 2; y++)
    for (int x = 2; x < n - 2; x++) {
      double sum = 0;
#pragma unroll
      for (int k = 0; k < 25; k++)
        sum += weights[k / 5][k % 5] * from[y + k / 5 - 2][x + k % 5 - 2];
      to[y][x] = sum;
    }
}

PLAIN int main(void) {
  static double A[N][N], B[N][N], weights[5][5];
  FILL(A), FILL(weights);
  printf("%a\n", never_defined(N, A));
  may_not_end(N, N - 2, A), SHOW(A);
  wide_constants(N, 5, A), wide_constants(N, 0x7000000000000000 - 7, A), SHOW(A);
  window(N, B, A, weights), SHOW(B);
}
