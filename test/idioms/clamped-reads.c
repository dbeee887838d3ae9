// A blur that repeats the border reads through a clamped subscript.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      apart
// CHECK-NEXT: lory: ran blur
// CHECK-NEXT: in place

#include "harness.h"

static int clamp(int x, int n) { return x < 0 ? 0 : x >= n ? n - 1 : x; }

KERNEL void blur(int n, int radius, double *to, const double *from) {
  for (int x = 0; x < n; x++)
    for (int y = 0; y < n; y++) {
      double sum = 0;
      for (int d = -radius; d <= radius; d++) sum += from[clamp(y + d, n) * n + x];
      to[y * n + x] = sum;
    }
}

int main(void) {
  static double A[900], B[900];
  FILL(A);
  mark("apart"), blur(30, 3, B, A);
  mark("in place"), blur(30, 3, B, B);
  SHOW(B);
}
