// C's complex product takes the library's path for a NaN too, here on doubles.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      finite
// CHECK-NEXT: lory: ran multiply
// CHECK-NEXT: infinite
// CHECK-NEXT: lory: spoiled multiply

#include "harness.h"
#include <complex.h>
#include <math.h>

enum { N = 24 };

KERNEL void multiply(int n, double complex y[n], double complex A[n][n], double complex x[n]) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++) y[j] += A[i][j] * x[i];
}

int main(void) {
  static double complex A[N][N], x[N], y[N];
  FILL(A), FILL(x);
  mark("finite"), multiply(N, y, A, x), SHOW(y);
  // The plain formula gives NaN for both parts; the library gives infinities.
  A[7][9] = __builtin_complex((double)INFINITY, (double)NAN);
  mark("infinite"), multiply(N, y, A, x), SHOW(y);
}
