// In this nest's dataflow, isl makes a domain that has the same division twice.
// RUN: env LORY_OPTIONS=-polly-process-unprofitable %compare clang -O2 %s -lm 2>&1 | FileCheck %s --implicit-check-not='internal error'

// CHECK: 'kernel' optimized
// CHECK-NOT: only its inner loops
// CHECK: lory: ran kernel

#include "harness.h"
#include <math.h>

float cells[14][12][12], line[14];

KERNEL void kernel(int n, float alpha, int stride, float (*A)[n][stride], float *B) {
  for (int i = 0; i < n; i++)
    for (int j = i % 2; j < n; j++) {
      for (int k = 0; k < n; k++)
        if (B[k] > 0) B[k + 1] -= 0.25f * sqrtf(fabsf(B[k])) + (0.5f * A[i][j][k] + A[i + 2][j][k]);
      float sum = B[j];
      for (int k = 0; k < n; k++) sum += sqrtf(fabsf(A[i][j][k]));
      B[j] = sum;
      B[i] = B[j] + alpha + A[j][j][i];
    }
}

PLAIN int main(void) {
  for (int i = 0; i < 14 * 144; i++) ((float *)cells)[i] = i % 17 * 0.1f;
  kernel(12, 0.5f, 12, cells, line);
  SHOW(line);
}
