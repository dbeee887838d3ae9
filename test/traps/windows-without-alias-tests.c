// -polly-ignore-aliasing speaks for different pointers, not for two windows of one array.
// RUN: env LORY_OPTIONS='-polly-ignore-aliasing' %compare clang -O3 %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      apart
// CHECK-NEXT: lory: ran kernel
// CHECK-NEXT: overlapping

#include "harness.h"

enum { N = 600 };
double X[2 * N + 4][N];

KERNEL void kernel(long n, long shift, double *A) {
  for (long j = 1; j < n - 1; j++)
    for (long i = 0; i < n; i++)
      A[i * N + j] += 0.5 * A[i * N + j + shift];
}

int main(void) {
  FILL(X);
  mark("apart"), kernel(N, (N + 2) * N, X[0]);
  mark("overlapping"), kernel(N, N - 1, X[0]);
  SHOW(X);
}
