// A window whose padding test multiplies by a run-time stride has versions for strides 1 and 2.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      stride 1
// CHECK-NEXT: lory: ran convolve
// CHECK-NEXT: stride 2
// CHECK-NEXT: lory: ran convolve
// CHECK-NEXT: stride 3
// CHECK-NEXT: stride 0

#include "harness.h"

enum { N = 25, K = 3 };

KERNEL void convolve(int n, int m, int k, int stride, double *to, const double *from,
                     const double *weights) {
  for (int y = 0; y < m; y++)
    for (int x = 0; x < m; x++)
      for (int v = 0; v < k; v++)
        for (int u = 0; u < k; u++) {
          int row = y * stride + v - 1, column = x * stride + u - 1;
          if (row >= 0 && row < n && column >= 0 && column < n)
            to[y * m + x] += from[row * n + column] * weights[v * k + u];
        }
}

int main(void) {
  static double to[N * N], from[N * N], weights[K * K];
  FILL(to), FILL(from), FILL(weights);
  mark("stride 1"), convolve(N, 25, K, 1, to, from, weights);
  mark("stride 2"), convolve(N, 13, K, 2, to, from, weights);
  mark("stride 3"), convolve(N, 9, K, 3, to, from, weights);
  mark("stride 0"), convolve(N, 9, K, 0, to, from, weights);
  SHOW(to);
}
