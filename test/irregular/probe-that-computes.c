// A probe that tests only reads may divide and take roots in lanes: the original does the same, whatever the probe finds.
// REQUIRES: avx2
// RUN: %compare clang -O3 -march=x86-64-v3 %s -lm 2>&1 | FileCheck %s --implicit-check-not='lory: ran'

// CHECK:      apart
// CHECK-NEXT: lory: ran migrate
// CHECK-NEXT: reads what it writes

#include "harness.h"
#include <fenv.h>
#include <math.h>

KERNEL void migrate(int n, float offset, float step, const float *speed, const float *trace, float *image) {
  for (int i = 0; i < n; i++) {
    float t0 = (i + 1) * step, t = sqrtf(t0 * t0 + offset / (speed[i] * speed[i]));
    int k = (int)(t / step);
    if (k < n) image[i] += trace[k] * t0 / (t * sqrtf(t));
  }
}

enum { N = 1003 };

PLAIN int main(void) {
  static float SPEED[N], TRACE[N], IMAGE[N];
  for (int i = 0; i < N; i++) SPEED[i] = 1500 + i, TRACE[i] = i % 17 / 3.0f;
  mark("apart"), migrate(N, 4e6, 0.004f, SPEED, TRACE, IMAGE), SHOW(IMAGE);
  mark("reads what it writes"), migrate(N, 4e6, 0.004f, SPEED, IMAGE, IMAGE), SHOW(IMAGE);
  printf("%d\n", fetestexcept(FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW));
}
