// The interior of a grid runs in vectors, without the clamps, remainders and tests of its borders.
// REQUIRES: avx2
// RUN: env LORY_OPTIONS=-polly-process-unprofitable \
// RUN:   %compare clang -O3 -march=x86-64-v3 %s -lm 2>&1 | FileCheck %s --check-prefixes=CHECK,FORM --implicit-check-not='lory: ran'

// FORM-DAG: 'clamped' optimized: {{.*}}outer loop vectorized
// FORM-DAG: 'periodic' optimized: {{.*}}vector
// FORM-DAG: 'tested' optimized: {{.*}}vector
// CHECK:      lory: ran clamped
// CHECK-NEXT: lory: ran clamped
// CHECK-NEXT: lory: ran periodic
// CHECK-NEXT: lory: ran tested

#include "fence.h"
#include "harness.h"

// LLVM turns this into `x < 0 ? 0 : umin(x, last)`.
static int clamp(int x, int last) { return x < 0 ? 0 : x > last ? last : x; }

KERNEL void clamped(int h, int w, int radius, const double *weights, const double *a, double *b) {
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++) {
      double sum = 0;
      for (int k = -radius; k <= radius; k++) sum += weights[k + radius] * a[y * w + clamp(x + k, w - 1)];
      b[y * w + x] = sum;
    }
}

KERNEL void periodic(int h, int w, const double *a, double *b) {
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++)
      b[y * w + x] = a[y * w + (x + 1) % w] + a[y * w + (x + w - 1) % w] + a[(y + 1) % h * w + x];
}

KERNEL void tested(int h, int w, const double *a, double *b) {
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++) {
      double sum = a[y * w + x];
      if (x > 0) sum += a[y * w + x - 1];
      if (x < w - 1) sum += a[y * w + x + 1];
      if (y > 0) sum += a[(y - 1) * w + x];
      if (y < h - 1) sum += a[(y + 1) * w + x];
      b[y * w + x] = sum / a[y * w + x];
    }
}

enum { H = 200, W = 163 };

PLAIN int main(void) {
  static double WEIGHTS[2 * W + 1], B[H * W];
  double *a = before_a_fence(sizeof B);
  FILL(WEIGHTS), fill(a, H * W);
  clamped(H, W, 5, WEIGHTS, a, B), SHOW(B);
  // This window leaves no interior.
  clamped(H, W, W, WEIGHTS, a, B), SHOW(B);
  periodic(H, W, a, B), SHOW(B);
  tested(H, W, a, B), SHOW(B);
}
