// While it generates the loop over the rows of C, isl loses the formula of a division.
// RUN: env LORY_OPTIONS=-polly-process-unprofitable %compare clang -O3 %s -lm 2>&1 | FileCheck %s --implicit-check-not='internal error'

// CHECK: 'kernel' optimized
// CHECK-NOT: only its inner loops
// CHECK: lory: ran kernel

#include "harness.h"

enum { N = 23 };
float cells[3][N + 1][N + 1], *rows[3][N + 1];

KERNEL void kernel(int n, float **A, float **B, float **C) {
  for (int i = 0; i < n; i++) {
    if (i % 3 == 1) continue;
    for (int j = 0; j < n; j++)
      for (int k = 0; k < i + 1; k++) {
        float sum = B[i][k + 1] + C[k + 1][j];
        A[i][j] = A[i][j] < sum ? A[i][j] : sum;
      }
  }
}

PLAIN int main(void) {
  for (int i = 0; i < 3 * (N + 1) * (N + 1); i++) ((float *)cells)[i] = i * 37 % 101;
  for (int i = 0; i < 3 * (N + 1); i++) rows[i % 3][i / 3] = cells[i % 3][i / 3];
  kernel(N, rows[0], rows[1], rows[2]);
  SHOW(cells);
}
