// LLVM gives the original a vector loop for a stride of 1, and at other short strides its rows share their cache lines.
// New code for any stride runs then only if it beats that too.
// RUN: env LORY_OPTIONS=-lory-vector-bits=256 %compare clang -O3 %s | FileCheck %s --implicit-check-not='lory: ran'
// RUN: env LORY_OPTIONS='-lory-vector-bits=256 -lory-profile' clang -O3 -fpass-plugin=%plugin %s -o %t.profiled
// RUN: %t.profiled 2>&1 | FileCheck %s --check-prefix=PROFILE

// PROFILE:      in 'filter': new code 1 times
// PROFILE-NEXT: 2 times, the guard failed: it needs that no stride is too short to gain

// CHECK:      windows side by side
// CHECK-NEXT: windows two cells apart
// CHECK-NEXT: windows far apart
// CHECK-NEXT: lory: ran filter
// CHECK-NEXT: a contiguous view
// CHECK-NEXT: a view with wide gaps
// CHECK-NEXT: lory: ran outer_product
// CHECK-NEXT: one channel
// CHECK-NEXT: two channels
// CHECK-NEXT: many channels
// CHECK-NEXT: lory: ran filter_channels
// CHECK-NEXT: a product of contiguous views
// CHECK-NEXT: lory: ran multiply

#include "harness.h"

KERNEL void filter(long n, long taps, long step, double *y, const double *h, const double *x) {
  for (long k = 0; k < taps; k++)
    for (long j = 0; j < n; j++) y[j] += h[k] * x[j * step + k];
}

KERNEL void outer_product(long n, long m, long step, double *A, const double *x, const double *y) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < m; j++) A[i * m + j] = x[i] * y[j * step];
}

KERNEL void filter_channels(long n, long taps, long channels, double *y, const double *h, const double *x) {
  for (long c = 0; c < channels; c++)
    for (long k = 0; k < taps; k++)
      for (long i = 0; i < n; i++) y[i * channels + c] += h[k] * x[(i + k) * channels + c];
}

KERNEL void multiply(long n, long row, long step, double *C, const double *A, const double *B) {
  for (long i = 0; i < n; i++)
    for (long k = 0; k < n; k++)
      for (long j = 0; j < n; j++) C[i * row + j * step] += A[i * row + k * step] * B[k * row + j * step];
}

PLAIN int main(void) {
  static double A[300000], B[300000], C[300000];
  FILL(A), FILL(B);
  mark("windows side by side"), filter(4000, 32, 1, C, A, B), SHOW(C);
  mark("windows two cells apart"), filter(4000, 32, 2, C, A, B), SHOW(C);
  mark("windows far apart"), filter(4000, 32, 32, C, A, B), SHOW(C);
  mark("a contiguous view"), outer_product(100, 3000, 1, C, A, B), SHOW(C);
  mark("a view with wide gaps"), outer_product(100, 3000, 50, C, A, B), SHOW(C);
  mark("one channel"), filter_channels(4000, 7, 1, C, A, B), SHOW(C);
  mark("two channels"), filter_channels(4000, 7, 2, C, A, B), SHOW(C);
  mark("many channels"), filter_channels(4000, 7, 64, C, A, B), SHOW(C);
  mark("a product of contiguous views"), multiply(300, 300, 1, C, A, B), SHOW(C);
}
