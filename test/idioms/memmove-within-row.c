// A `memmove` that shifts a row reads each cell before it is overwritten, in either direction.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      lory: ran up
// CHECK-NEXT: lory: ran down

#include "harness.h"
#include <string.h>

KERNEL void up(long n, double A[n][n]) {
  for (long i = 1; i < n; i++) {
    memmove(&A[i][1], &A[i][0], (n - 1) * sizeof(double));
    for (long j = 0; j < n; j++) A[i][j] += A[i - 1][j];
  }
}

KERNEL void down(long n, double A[n][n]) {
  for (long i = 1; i < n; i++) {
    memmove(&A[i][0], &A[i][1], (n - 1) * sizeof(double));
    for (long j = 0; j < n; j++) A[i][j] += A[i - 1][j];
  }
}

int main(void) {
  static double A[20][20];
  FILL(A);
  up(20, A), SHOW(A);
  down(20, A), SHOW(A);
}
