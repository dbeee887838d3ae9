// Lanes that lie a few cells apart come from whole vectors, and none of those passes the array's end.
// RUN: %compare clang -O3 -march=native %s 2>&1 | FileCheck %s
// RUN: %compare clang -O3 %s 2>&1 | FileCheck %s

// CHECK: 'decimate' optimized: {{.*}}outer loop vectorized
// CHECK-COUNT-20: lory: ran decimate

#include "fence.h"
#include "harness.h"

enum { TAPS = 24 };

KERNEL void decimate(int n, int taps, float *y, const float *x, const float *h) {
  for (int i = 0; i < n; i++) {
    float sum = 0;
    for (int k = 0; k < taps; k++)
      sum += h[k] * x[2 * i + k];
    y[i] = sum;
  }
}

PLAIN int main(void) {
  for (int n = 500; n < 520; n++) {
    int length = 2 * (n - 1) + TAPS;
    float *x = before_a_fence(length * sizeof(float)), *y = before_a_fence(n * sizeof(float));
    for (int i = 0; i < length; i++)
      x[i] = 1.0f / (i % 97 + 1);
    decimate(n, TAPS, y, x, x), show(y, n * sizeof(float));
  }
}
