// The early return cuts the inner loop into pieces whose hull has no upper bound.
// RUN: env LORY_OPTIONS=-polly-process-unprofitable %compare clang -O3 %s 2>&1 | FileCheck %s --implicit-check-not='internal error'

// CHECK: lory: ran kernel

#include "harness.h"

unsigned A[41][90], B[41], C[41][47][64];

KERNEL int kernel(int n, int p, int limit) {
  for (int i = p - 1; i >= 2; i--) {
    A[i][i + p] += i + B[i];
    for (int j = 0; j < n; j++) {
      C[j][j][i] ^= C[j][i][j] + B[i] * B[j];
      if (j + 2 >= limit)
        return i + 1;
      C[i][j + 1][i] += (A[i + 1][j + 2] ^ A[i - 1][j]) / 3;
    }
  }
  return 0;
}

PLAIN int main(void) {
  FILL(A), FILL(B), FILL(C);
  for (int limit = 10; limit < 60; limit += 20) printf("%d\n", kernel(40, 38, limit));
  SHOW(A), SHOW(C);
}
