// Threads that already exist take the caller's rounding mode.
// RUN: env LORY_OPTIONS='-polly-parallel -polly-parallel-force' %compare clang -O3 %s -lm -lgomp | FileCheck %s
// RUN: env LORY_OPTIONS='-polly-parallel -polly-parallel-force' %compare clang -O3 %s -lm -fopenmp=libomp | FileCheck %s

// CHECK-COUNT-3: lory: threads divide

#include "harness.h"
#include <fenv.h>

// Enough work for every thread to get some.
enum { N = 300 };

KERNEL void divide(long n, double A[][N], double B[][N]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      for (long k = 0; k < n; k++)
        A[i][j] /= B[i][k];
}

int main(void) {
  static double A[N][N], B[N][N];
  const int modes[] = {FE_TONEAREST, FE_UPWARD, FE_TOWARDZERO};
  for (int m = 0; m < 3; m++) {
    FILL(A), FILL(B);
    fesetround(modes[m]);
    divide(N, A, B);
    SHOW(A);
  }
}
