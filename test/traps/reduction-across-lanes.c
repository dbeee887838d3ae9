// The iterations of a reduction may swap, but lanes that fold into one cell would lose their values.
// RUN: env LORY_LOG=debug LORY_OPTIONS='-polly-process-unprofitable -lory-seed=2' %compare clang -O3 %s 2>&1 | FileCheck %s
// RUN: env LORY_LOG=debug LORY_OPTIONS='-polly-process-unprofitable -lory-seed=3' %compare clang -O3 %s 2>&1 | FileCheck %s
// RUN: env LORY_LOG=debug LORY_OPTIONS='-polly-process-unprofitable -lory-seed=4' %compare clang -O3 %s 2>&1 | FileCheck %s

// CHECK-NOT: refused
// CHECK:     lory: ran fold

#include "harness.h"

KERNEL void fold(long n, long *D, long A[n][n][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      for (long k = 0; k < n; k++)
        D[i] ^= A[i][j][k];
}

int main(void) {
  static long A[13][13][13], D[13];
  FILL(A), FILL(D);
  fold(13, D, A);
  SHOW(D);
}
