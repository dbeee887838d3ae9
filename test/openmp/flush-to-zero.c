// Threads that already exist flush tiny numbers just when the caller does.
// DEFINE: %{run} = env LORY_OPTIONS='-polly-parallel -polly-parallel-force -polly-scheduling=static' %compare clang -O3 %s
// RUN: %{run} -lgomp | FileCheck %s
// RUN: %{run} -fopenmp=libomp | FileCheck %s

// CHECK-COUNT-4: lory: threads shrink

#include "harness.h"
#include <pmmintrin.h>

enum { N = 100 };

KERNEL void shrink(long n, double A[][N], double B[][N]) {
  for (long j = 0; j < n; j++)
    for (long i = 0; i < n; i++) A[i][j] = A[i][j] * 0x1p-1000 * 0x1p-30 / B[i][j] * 0x1p1000;
}

PLAIN int main(void) {
  static double A[N][N], B[N][N];
  const unsigned usual = _mm_getcsr(), modes[] = {0, _MM_FLUSH_ZERO_ON, _MM_DENORMALS_ZERO_ON, 0};
  for (int m = 0; m < 4; m++) {
    FILL(A), FILL(B);
    _mm_setcsr(usual | modes[m]);
    shrink(N, A, B);
    if ((A[N - 1][N - 1] == 0) != (modes[m] != 0))
      return 1;
    SHOW(A);
  }
}
