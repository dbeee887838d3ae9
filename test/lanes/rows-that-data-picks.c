// Each lane walks a row that data picks. Pieces of those are loaded and transposed, and none passes a row's end.
// REQUIRES: avx2
// RUN: env LORY_OPTIONS=-polly-process-unprofitable \
// RUN:   %compare clang -O3 -march=x86-64-v3 %s 2>&1 | FileCheck %s --check-prefixes=CHECK,FORM
// RUN: env LORY_LOG=trace LORY_OPTIONS=-polly-process-unprofitable \
// RUN:   %lory -O3 -march=x86-64-v3 -S -emit-llvm %s -o /dev/null 2>&1 | FileCheck %s --check-prefix=PROGRAM

// FORM-DAG: 'forwards' optimized: {{.*}}outer loop vectorized
// FORM-DAG: 'backwards' optimized: {{.*}}outer loop vectorized
// CHECK-COUNT-3: lory: ran forwards
// CHECK-COUNT-3: lory: ran backwards

// PROGRAM: isl ast :: forwards
// PROGRAM: = load <4 x float> %{{[0-9]+}}[
// PROGRAM: isl ast :: backwards
// PROGRAM: = load <4 x float> %{{[0-9]+}}[

#include "fence.h"
#include "harness.h"

#define NEST(name)                                                                                                     \
  KERNEL void name(long n, long taps, const long *start, const float *h, const float *x, float *restrict y)

NEST(forwards) {
  for (long i = 0; i < n; i++) {
    float sum = 0;
    for (long k = 0; k < taps; k++) sum += h[k] * x[start[i] + k];
    y[i] = sum;
  }
}

NEST(backwards) {
  for (long i = 0; i < n; i++) {
    float sum = 0;
    for (long k = 0; k < taps; k++) sum += h[k] * x[start[i] - k];
    y[i] = sum;
  }
}

// The signal fills whole pages, and has a fence at either end.
PLAIN static void run(typeof(forwards) *nest) {
  enum { N = 1003 };
  static double RANDOM[N];
  static float Y[N];
  long page = getpagesize(), length = page / sizeof(float), *start = before_a_fence(N * sizeof *start);
  float *x = (float *)before_a_fence(2 * page) + length;
  mprotect(x - length, page, PROT_NONE);
  FILL(RANDOM);
  for (long i = 0; i < length; i++) x[i] = RANDOM[i % N];
  for (long taps = 32; taps < 40; taps += 3) {
    for (long i = 0; i < N; i++) start[i] = i % 5 == 0 ? 0 : i % 5 == 1 ? length - taps : i * i % (length - taps);
    nest(N, taps, start, x + 7, nest == backwards ? x + taps - 1 : x, Y), SHOW(Y);
  }
}

PLAIN int main(void) { run(forwards), run(backwards); }
