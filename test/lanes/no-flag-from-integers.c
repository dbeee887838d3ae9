// Before AVX-512 and AVX2, x86 converts to unsigned integers and shifts vectors by way of a signed conversion.
// REQUIRES: avx2
// RUN: env LORY_OPTIONS=-polly-process-unprofitable %compare clang -O3 %s -lm 2>&1 | FileCheck %s
// RUN: env LORY_OPTIONS=-polly-process-unprofitable %compare clang -O3 -march=x86-64-v3 %s -lm 2>&1 | FileCheck %s
// CHECK: 'mixed' optimized: {{.*}}vector
// CHECK: lory: ran mixed

#include "harness.h"
#include <fenv.h>

enum { N = 256, STEPS = 24 };

KERNEL void mixed(int n, int steps, const float *large, const unsigned *distance, unsigned *out) {
  for (int i = 0; i < n; i++) {
    unsigned state = 1;
    for (int k = 0; k < steps; k++) state = state * 3 + ((unsigned)large[k * n + i] << distance[k * n + i] ^ state >> 7);
    out[i] = state;
  }
}

PLAIN int main(void) {
  static float LARGE[STEPS * N];
  static unsigned DISTANCE[STEPS * N], OUT[N];
  for (int i = 0; i < STEPS * N; i++) LARGE[i] = i * 690000.0f, DISTANCE[i] = i % 32;
  feclearexcept(FE_ALL_EXCEPT);
  mixed(N, STEPS, LARGE, DISTANCE, OUT);
  printf("invalid: %d\n", !!fetestexcept(FE_INVALID));
  SHOW(OUT);
}
