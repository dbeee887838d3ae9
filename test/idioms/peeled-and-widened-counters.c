// Counters as LLVM leaves them: with the first step on a path of its own, or widened with zeros though they
// start below zero.
// RUN: env LORY_OPTIONS=-polly-process-unprofitable %compare clang -O3 %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      lory: ran crout
// CHECK-NEXT: lory: ran distances

#include "harness.h"

KERNEL void crout(double *a, int n) {
  for (int d = 0; d < n; d++) {
    for (int i = d; i < n; i++) {
      double rest = a[i * n + d];
      for (int k = 0; k < d; k++) rest -= a[i * n + k] * a[k * n + d];
      a[i * n + d] = rest;
    }
    for (int j = d + 1; j < n; j++) {
      double rest = a[d * n + j];
      for (int k = 0; k < d; k++) rest -= a[d * n + k] * a[k * n + j];
      a[d * n + j] = rest / a[d * n + d];
    }
  }
}

KERNEL void distances(double *table, int radius) {
  for (int y = -radius; y <= radius; y++)
    for (int x = -radius; x <= radius; x++)
      table[(y + radius) * (2 * radius + 1) + x + radius] = x * x + y * y;
}

PLAIN int main(void) {
  static double A[61 * 61];
  FILL(A);
  crout(A, 61), SHOW(A);
  distances(A, 30), SHOW(A);
  return 0;
}
