// `P[(unsigned)k]` and `P[k]` are one cell only if k is not negative, which matters when just the second runs.
// RUN: %compare clang -O3 %s 2>&1 | FileCheck %s

// CHECK: lory: ran kernel

#include "harness.h"

int A[700][700], B[700][700];

KERNEL void kernel(int n, int a, int b, int k, const int *P, int (*A)[700], int (*B)[700]) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++) {
      if (i - j == a) A[i][j] ^= B[i][j + P[(unsigned)k]];
      if (i - j < b) A[i][j] |= B[i][j + P[k]];
    }
}

PLAIN int main(void) {
  int P[2] = {1, 2};
  FILL(A), FILL(B);
  kernel(600, 5000, 600, -1, P + 1, A, B);
  SHOW(A);
}
