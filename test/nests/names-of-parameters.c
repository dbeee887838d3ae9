// A parameter takes the name of its value in the IR. No such name is mistaken for one of Lory's own.
// RUN: %compare clang -O3 -fno-discard-value-names %s 2>&1 | FileCheck %s

// CHECK:      lory: ran triangle
// CHECK-NEXT: lory: ran product
// CHECK-NEXT: lory: ran filter

#include "harness.h"

enum { N = 300 };

KERNEL void triangle(long begin, long end, long panel, double *restrict c, double *restrict a) {
  for (long i = begin; i < end; i++)
    for (long j = begin; j <= i; j++)
      for (long k = 0; k < panel; k++)
        c[i * N + j] += a[i * N + k] * a[j * N + k];
}

KERNEL void product(long row, long c0, long outer0, double *restrict c, double *restrict a) {
  for (long i = 0; i < row; i++)
    for (long j = 0; j < c0; j++)
      for (long k = 0; k < outer0; k++)
        c[i * N + j] += a[i * N + k] * a[k * N + j];
}

KERNEL void filter(long lane, long pass, double *restrict y, double *restrict x) {
  for (long i = 0; i < lane; i++) {
    double sum = 0;
    for (long k = 0; k < pass; k++)
      sum += x[k] * x[i + k];
    y[i] = sum;
  }
}

PLAIN int main(void) {
  static double A[N * N], C[N * N];
  FILL(A);
  triangle(3, 281, 290, C, A), SHOW(C);
  product(200, 199, 299, C, A), SHOW(C);
  filter(5003, 100, C, A), SHOW(C);
  return 0;
}
