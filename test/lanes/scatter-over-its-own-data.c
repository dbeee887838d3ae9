// A scatter may overwrite what its later addresses are made of. The guard must not go on with the old values.
// REQUIRES: avx2
// RUN: %compare clang -O3 -march=x86-64-v3 %s 2>&1 | FileCheck %s --implicit-check-not='lory: ran'
// CHECK:      lory: ran divided
// CHECK-NEXT: lory: ran chosen
// CHECK-NEXT: the first store changes the second iteration

#include "fence.h"
#include "harness.h"

enum { N = 1000, ROWS = 64 };

KERNEL void divided(int n, const int *by, int *bins, float *restrict sums, const float *restrict a) {
  for (int i = 0; i < n; i++) {
    bins[1000 / by[i]] += 2;
    float sum = 0;
    for (int j = 0; j < ROWS; j++) sum += a[j * n + i];
    sums[i] = sum;
  }
}

KERNEL void chosen(int n, const int *counts, const int *at, int *bins, float *restrict sums, const float *restrict a) {
  for (int i = 0; i < n; i++) {
    if (counts[i]) bins[at[i]] = 0;
    float sum = 0;
    for (int j = 0; j < ROWS; j++) sum += a[j * n + i];
    sums[i] = sum;
  }
}

PLAIN int main(void) {
  static float A[ROWS * N], SUMS[N];
  static int DATA[N + 1], BINS[N + 1];
  int *at = before_a_fence(sizeof *at);
  FILL(A), *at = 1;
  for (int i = 0; i < N; i++) DATA[i] = 1;
  divided(N, DATA, BINS, SUMS, A), SHOW(BINS), SHOW(SUMS);
  chosen(N, DATA, DATA, BINS, SUMS, A), SHOW(BINS), SHOW(SUMS);
  mark("the first store changes the second iteration");
  DATA[0] = 1000, DATA[1] = 0;
  divided(N, DATA, DATA, SUMS, A), SHOW(DATA);
  for (int i = 0; i < N; i++) DATA[i] = i < 2;
  chosen(N, DATA, at, DATA, SUMS, A), SHOW(DATA);
}
