// A loop may step by a size that is known only at run time.
// RUN: %compare clang -O3 %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      lory: ran decimate
// CHECK-NEXT: lory: ran decimate
// CHECK-NEXT: lory: ran rows
// CHECK-NEXT: lory: ran backwards
// CHECK-NEXT: odd steps

#include "harness.h"

KERNEL void decimate(int n, int step, int m, int taps, double *y, double *x, double *w) {
  for (int i = 0; i < n; i += step)
    for (int j = 0; j < m; j++)
      for (int k = 0; k < taps; k++) y[i * m + j] += x[i * taps + k] * w[k * m + j];
}

KERNEL void rows(double *y, double *end, long m, double *x, double *w) {
  for (; y != end; y += m, x += m)
    for (long j = 0; j < m; j++)
      for (long k = 0; k < m; k++) y[j] += x[k] * w[k * m + j];
}

KERNEL void backwards(long first, long m, double *y, double *x, double *w) {
  for (long at = first; at >= 0; at -= m)
    for (long j = 0; j < m; j++)
      for (long k = 0; k < m; k++) y[at + j] += x[at + k] * w[k * m + j];
}

PLAIN int main(void) {
  static double X[300 * 80], W[80 * 80], Y[300 * 80];
  FILL(X), FILL(W);
  decimate(300, 3, 80, 70, Y, X, W), SHOW(Y);
  decimate(298, 3, 80, 70, Y, X, W), SHOW(Y);
  rows(Y, Y + 200 * 80, 80, X, W), SHOW(Y);
  backwards(200 * 80 + 79, 80, Y, X, W), SHOW(Y);
  mark("odd steps");
  decimate(0, 0, 8, 7, Y, X, W), decimate(-5, -1, 8, 7, Y, X, W), decimate(2, 9, 8, 7, Y, X, W);
  SHOW(Y);
  return 0;
}
