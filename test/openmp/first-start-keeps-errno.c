// A runtime may set errno as it starts, but the program does not see that.
// RUN: env LORY_OPTIONS='-polly-parallel -polly-parallel-force' %compare clang -O3 %s -fopenmp=libomp | FileCheck %s

// CHECK: lory: threads scale

#include "harness.h"
#include <errno.h>

KERNEL void scale(int n, double A[n][n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      A[i][j] *= 3;
}

int main(void) {
  static double A[64][64];
  errno = 0;
  scale(64, A);
  printf("%d\n", errno);
}
