// A consumer runs a few rows behind its producer. The array between them shrinks to those rows, but
// only if nothing else reads it and it holds nothing from before.
// RUN: env LORY_OPTIONS=-polly-process-unprofitable %compare clang -O3 %s 2>&1 | FileCheck %s

// CHECK: 'dropped' optimized: {{.*}}fused, {{.*}}temporary folded to {{[0-9]+}} rows
// CHECK: 'read_later' optimized: {{.*}}fused
// CHECK-NOT: temporary folded
// CHECK: lory: ran dropped
// CHECK: lory: ran read_later
// CHECK: lory: ran filled_before
// CHECK: overlapping rows
// CHECK-NOT: lory: ran

#include "harness.h"
#include <stdlib.h>
#include <string.h>

#define PASSES(first)                                                                              \
  for (long i = first; i < n; i++)                                                                 \
    for (long j = 0; j < m; j++)                                                                   \
      T[i * pitch + j] = A[i * m + j] * A[i * m + j] + 1;                                          \
  for (long i = 1; i < n - 1; i++)                                                                 \
    for (long j = 0; j < m; j++)                                                                   \
      B[i * m + j] = T[(i - 1) * pitch + j] - T[i * pitch + j] * T[(i + 1) * pitch + j];

KERNEL void dropped(long n, long m, long pitch, double *B, const double *A) {
  double *T = malloc(n * m * sizeof *T);
  PASSES(0)
  free(T);
}

KERNEL void read_later(long n, long m, long pitch, double *B, const double *A) {
  double *T = malloc(n * m * sizeof *T);
  PASSES(0)
  show(T, n * m * sizeof *T);
  free(T);
}

KERNEL void filled_before(long n, long m, long pitch, double *B, const double *A) {
  double *T = malloc(n * m * sizeof *T);
  memset(T, 63, n * m * sizeof *T);
  mark("filled");
  PASSES(1)
  free(T);
}

PLAIN int main(void) {
  static double A[90 * 70], B[90 * 70];
  FILL(A);
  dropped(90, 70, 70, B, A), SHOW(B);
  read_later(90, 70, 70, B, A), SHOW(B);
  filled_before(90, 70, 70, B, A), SHOW(B);
  mark("overlapping rows"), dropped(90, 70, 50, B, A), SHOW(B);
}
