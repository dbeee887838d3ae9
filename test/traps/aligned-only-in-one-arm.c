// A load that is taken out of its branch loses the alignment that the branch vouched for.
// RUN: env LORY_OPTIONS=-polly-process-unprofitable %compare clang -O3 %s 2>&1 | FileCheck %s

// CHECK: lory: ran kernel

#include "harness.h"

enum { N = 200 };
typedef float Aligned __attribute__((vector_size(16)));
typedef float Loose __attribute__((vector_size(16), aligned(4)));

_Alignas(16) float cells[N + 1][4 * N];
int flags[N][N];
Loose B[N][N], C[N][N], D[N][N];

KERNEL void kernel(int n, float (*restrict A)[4 * N]) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++) {
      Aligned x = {0}, y = {0};
      if (flags[i][j] & 1) x = *(Aligned *)&A[i][4 * j] * 3;
      B[i][j] = x;
      if (flags[i][j] & 2) y = *(Aligned *)&A[i][4 * j] * 5;
      D[i][j] = y;
    }
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++) C[i][j] = *(Loose *)&A[i][4 * j];
}

PLAIN int main(void) {
  FILL(cells);
  kernel(N, (void *)&cells[0][1]);
  SHOW(B), SHOW(C), SHOW(D);
}
