// Tiles in time run only when one sweep does not fit the last-level cache.
// RUN: env LORY_OPTIONS=-lory-cache-sizes=32,512,1024 %compare clang -O3 %s 2>&1 | FileCheck %s

// CHECK:      'smooth' optimized: {{.*}}tiled
// CHECK:      fits
// CHECK-NEXT: spills
// CHECK-NEXT: lory: ran smooth

#include "harness.h"

KERNEL void smooth(int steps, int n, double A[n][n], double B[n][n]) {
  for (int t = 0; t < steps; t++) {
    for (int i = 1; i < n - 1; i++)
      for (int j = 1; j < n - 1; j++)
        B[i][j] = (A[i - 1][j] + A[i][j - 1] + A[i][j + 1] + A[i + 1][j]) / 4;
    for (int i = 1; i < n - 1; i++)
      for (int j = 1; j < n - 1; j++)
        A[i][j] = B[i][j];
  }
}

int main(void) {
  static double A[450 * 450], B[450 * 450];
  FILL(A);
  mark("fits"), smooth(20, 160, (void *)A, (void *)B), SHOW(A);
  mark("spills"), smooth(20, 450, (void *)A, (void *)B), SHOW(A);
}
