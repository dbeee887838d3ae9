// The counters that `collapse(2)` or the author works out by division cancel in the subscripts.
// RUN: env OMP_NUM_THREADS=2 %compare clang -O3 %s -fopenmp=libomp | FileCheck %s --implicit-check-not=lory:

// CHECK:      lory: ran collapsed
// CHECK-NEXT: lory: ran collapsed
// CHECK-NEXT: lory: ran by_hand
// CHECK-NEXT: padded

#include "harness.h"

KERNEL void collapsed(int batch, int length, int n, double *c, double *a, double *b) {
#pragma omp parallel for collapse(2)
  for (int s = 0; s < batch; s++)
    for (int t = 0; t < length; t++)
      for (int k = 0; k < n; k++)
        for (int j = 0; j < n; j++)
          c[s * length * n + t * n + j] += a[(s * length + t) * n + k] * b[k * n + j];
}

KERNEL void by_hand(int count, int length, int n, double *c, double *a, double *b) {
  for (int row = 0; row < count; row++) {
    int s = row / length, t = row % length;
    for (int k = 0; k < n; k++)
      for (int j = 0; j < n; j++)
        c[s * length * n + t * n + j] += a[row * n + k] * b[k * n + j];
  }
}

// Here the quotient does not cancel.
KERNEL void padded(int count, int length, int pitch, int n, double *c, double *a, double *b) {
  for (int row = 0; row < count; row++)
    for (int k = 0; k < n; k++)
      for (int j = 0; j < n; j++)
        c[(row / length * pitch + row % length) * n + j] += a[row * n + k] * b[k * n + j];
}

PLAIN int main(void) {
  static double A[280 * 130], B[130 * 130], C[280 * 130];
  FILL(A), FILL(B);
  collapsed(7, 37, 130, C, A, B), SHOW(C);
  by_hand(259, 37, 130, C, A, B), SHOW(C);
  mark("padded");
  padded(259, 37, 40, 130, C, A, B), SHOW(C);
  return 0;
}
