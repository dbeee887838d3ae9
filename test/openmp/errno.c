// The caller sees errno set if any thread sets it, and otherwise as it was.
// RUN: env LORY_OPTIONS='-polly-parallel -polly-parallel-force' %compare clang -O3 %s -lm -lgomp | FileCheck %s
// RUN: env LORY_OPTIONS='-polly-parallel -polly-parallel-force' %compare clang -O3 %s -lm -fopenmp=libomp | FileCheck %s

// CHECK-COUNT-21: lory: threads roots

#include "harness.h"
#include <errno.h>
#include <math.h>

KERNEL void roots(long n, long m, double to[][16], double from[][16]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < m; j++)
      to[i][j] = sqrt(from[i][j]);
}

int main(void) {
  static double A[20][16], B[20][16];
  for (int bad = -1; bad < 20; bad++) {
    FILL(B);
    if (bad >= 0)
      B[bad][3] = -1;
    errno = EINTR;
    roots(20, 13, A, B);
    printf("%d\n", errno);
  }
}
