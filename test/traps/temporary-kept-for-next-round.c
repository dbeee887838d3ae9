// An array that outlives one run of a region may not be folded: the next run may be the
// original's, which here reads what the round before left.
// RUN: env LORY_OPTIONS=-polly-process-unprofitable %compare clang -O3 %s 2>&1 | FileCheck %s

// CHECK-NOT: temporary folded
// CHECK: lory: ran rounds

#include "harness.h"
#include <stdlib.h>

KERNEL void tick(void) {}

KERNEL void rounds(long n, long m, int count, const long *taps, double *B, const double *A) {
  double *T = calloc(n * m, sizeof *T);
  for (int round = 0; round < count; round++) {
    tick();
    long length = taps[round];
    for (long i = 0; i < n; i++)
      for (long j = 0; j < m; j++) {
        double sum = 0;
        for (long k = 0; k < length; k++)
          T[i * m + j] = sum += A[i * m + j + k];
      }
    for (long i = 1; i < n - 1; i++)
      for (long j = 0; j < m; j++)
        B[i * m + j] = T[(i - 1) * m + j] - T[i * m + j] * T[(i + 1) * m + j];
  }
  free(T);
}

PLAIN int main(void) {
  static double A[90 * 100 + 20], B[90 * 100];
  FILL(A);
  rounds(90, 100, 2, (long[]){20, 0}, B, A), SHOW(B);
}
