// Versions for the usual case: neighbours on a periodic grid, and a channel multiplier of 1. A band's rows are
// apart in band storage, and an ordered sum does not hold up the stencil beside it.
// RUN: env LORY_OPTIONS=-polly-process-unprofitable %compare clang -O3 %s | FileCheck %s --implicit-check-not=lory:
// RUN: %if avx2 %{ %lory -O3 -march=x86-64-v3 -c -o /dev/null %s 2>&1 | FileCheck %s --check-prefix=REMARK %}

// REMARK: 'smooth' optimized: {{.*}}distributed

// CHECK:      lory: ran periodic
// CHECK-NEXT: lory: ran depthwise
// CHECK-NEXT: a multiplier of 2
// CHECK-NEXT: lory: ran depthwise
// CHECK-NEXT: lory: ran band
// CHECK-NEXT: a band that is wider than its rows
// CHECK-NEXT: lory: ran smooth

#include "harness.h"

enum { N = 48 };
double A[N * N], B[N * N], C[N * N];

KERNEL void periodic(int n, double *to, const double *from) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++)
      to[i * n + j] = from[(i + 1) % n * n + j] - from[i * n + (j - 1 + n) % n];
}

KERNEL void depthwise(long n, long channels, long multiplier, long taps, double *out, double *in, double *w) {
  for (long x = 0; x < n; x++)
    for (long c = 0; c < channels; c++)
      for (long m = 0; m < multiplier; m++) {
        double sum = 0;
        for (long k = 0; k < taps; k++)
          sum += in[(x + k) * channels + c] * w[(k * channels + c) * multiplier + m];
        out[(x * channels + c) * multiplier + m] = sum;
      }
}

KERNEL void band(long n, long reach, long step, double *a) {
  for (long j = 1; j < n; j++)
    for (long i = j; i <= j + reach; i++) a[j * step + i] += a[(j - 1) * step + i - 1];
}

KERNEL float smooth(long n, float *restrict to, const float *from, const float *w) {
  float norm = 0;
  for (long i = 1; i < n - 1; i++)
    for (long j = 1; j < n - 1; j++) {
      const float *at = from + i * n + j;
      float rest = (at[-n] + at[n] - 2 * at[0]) / w[j] + (at[-n] - at[n]) * w[i];
      rest = rest * rest * w[j] + at[0] / w[i];
      norm += rest;
      to[i * n + j] = at[0] + rest / w[j];
    }
  return norm;
}

PLAIN int main(void) {
  static float from[N * N], to[N * N];
  FILL(A), FILL(B), FILL(C);
  periodic(N, A, B), SHOW(A);
  depthwise(20, 16, 1, 3, C, A, B), SHOW(C);
  mark("a multiplier of 2"), depthwise(20, 16, 2, 3, C, A, B), SHOW(C);
  band(100, 9, 9, A), SHOW(A);
  mark("a band that is wider than its rows"), band(100, 9, 8, A), SHOW(A);
  for (int i = 0; i < N * N; i++) from[i] = B[i];
  printf("%a\n", smooth(N, to, from, from)), SHOW(to);
}
