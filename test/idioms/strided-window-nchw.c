// Without a padding test, a window over four flattened dimensions takes any run-time stride.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      stride 1
// CHECK-NEXT: lory: ran pool
// CHECK-NEXT: stride 2
// CHECK-NEXT: lory: ran pool
// CHECK-NEXT: stride 3
// CHECK-NEXT: lory: ran pool
// CHECK-NEXT: in place

#include "harness.h"

KERNEL void pool(int images, int channels, int n, int m, int k, int s, double *to,
                 const double *from) {
  for (int b = 0; b < images; b++)
    for (int c = 0; c < channels; c++)
      for (int y = 0; y < m; y++)
        for (int x = 0; x < m; x++)
          for (int v = 0; v < k; v++)
            for (int u = 0; u < k; u++)
              to[((b * channels + c) * m + y) * m + x] +=
                  from[((b * channels + c) * n + y * s + v) * n + x * s + u];
}

int main(void) {
  static double to[2 * 3 * 15 * 15], from[2 * 3 * 15 * 15];
  FILL(to), FILL(from);
  mark("stride 1"), pool(2, 3, 15, 13, 3, 1, to, from);
  mark("stride 2"), pool(2, 3, 15, 7, 3, 2, to, from);
  mark("stride 3"), pool(2, 3, 15, 5, 3, 3, to, from);
  mark("in place"), pool(2, 3, 15, 7, 3, 2, to, to);
  SHOW(to);
}
