// Two rows of a table may be the same row, and a memmove upwards in it must start at the end.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s 2>&1 | FileCheck %s

// CHECK: lory: ran kernel

#include "harness.h"

enum { N = 200 };
double X[N][N + 1], *rows[N];

KERNEL void kernel(long n, long k, double **A) {
  for (long t = 0; t < n; t++)
    for (long i = 0; i < n; i++)
      __builtin_memmove(A[i] + 1, A[t], k * sizeof(double));
}

PLAIN int main(void) {
  FILL(X);
  for (int i = 0; i < N; i++)
    rows[i] = X[i];
  kernel(8, N, rows);
  SHOW(X);
}
