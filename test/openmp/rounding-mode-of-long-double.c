// On x86, `long double` follows a control register of its own.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-parallel -polly-scheduling=static' %compare clang -O3 %s -lm -lgomp | FileCheck %s

// CHECK-COUNT-2: lory: ran divide

#include "harness.h"
#include <fenv.h>

enum { N = 60 };

KERNEL void divide(long n, double A[][N], double B[][N]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++) A[i][j] /= B[i][j] + 0x1p-60L;
}

int main(void) {
  static double A[N][N], B[N][N];
  FILL(A), FILL(B);
  divide(N, A, B), SHOW(A);
  fesetround(FE_UPWARD);
  divide(N, A, B), SHOW(A);
}
