// LLVM's SLP vectorizer would pair the division with the subtraction, and so divide by that one's zero too.
// REQUIRES: avx2
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-tiling=false' %compare clang -O3 -march=x86-64-v3 %s -lm | FileCheck %s

// CHECK: lory: ran two_sums

#include "harness.h"
#include <fenv.h>
#include <math.h>

enum { N = 27 };

KERNEL void two_sums(unsigned n, float shift, float cutoff, float scale, float *a, float *b, float *c, double *sums) {
  float first = 0, second = 0;
  for (unsigned i = 0; i < n; i++) {
    float key = (a[i] - shift) * (a[i] - shift) + b[i] * b[i];
    if (key < cutoff) {
      first += (scale * key + key) / c[i];
      second += (shift * key + key) - powf(key + shift, key);
    }
  }
  sums[0] = first, sums[1] = second;
}

PLAIN int main(void) {
  float a[N], b[N + 1];
  double sums[2];
  for (int at = 0; at <= N; at++) a[at % N] = 0, b[at] = at ? 1 : 0;
  feclearexcept(FE_ALL_EXCEPT);
  // The first power is zero.
  b[0] = 0.5f, two_sums(N, -0.5f, 0.9f, 0.5f, a, b, b + 1, sums);
  printf("%d\n", fetestexcept(FE_INVALID | FE_DIVBYZERO)), SHOW(sums);
}
