// LLVM tests a loop's arrays for overlap once, for all iterations of the loop around it. Where that test must fail,
// its scalar loop runs, and so there is a gain in the source's own order.
// REQUIRES: avx2
// RUN: %compare clang -O3 -march=x86-64-v3 %s 2>&1 | FileCheck %s --implicit-check-not='lory: ran'

// CHECK-DAG: 'back_substitute' optimized
// CHECK-DAG: 'accumulate_upwards' optimized
// CHECK-DAG: 'shear' optimized
// CHECK-DAG: 'eliminate' left alone: no gain expected
// CHECK:      lory: ran back_substitute
// CHECK-NEXT: lory: ran accumulate_upwards
// CHECK-NEXT: lory: ran shear

#include "harness.h"

KERNEL void back_substitute(int n, int m, double *x, const double *c) {
  for (int i = n - 2; i >= 0; i--)
    for (int j = 0; j < m; j++) x[i * m + j] -= c[j] * x[(i + 1) * m + j];
}

KERNEL void accumulate_upwards(int n, int m, double *sum, const double *x) {
  for (int i = n - 1; i >= 0; i--)
    for (int j = 0; j < m; j++) sum[i * m + j] += x[i * m + j];
}

KERNEL void shear(int n, int m, int stride, double *x, const double *c) {
  for (int i = 0; i < n - 1; i++)
    for (int j = 0; j < m - 1; j++) x[i * stride + j] += c[j] * x[(i + 1) * stride + j + 1];
}

// Here its test holds.
KERNEL void eliminate(int n, int m, double *x, const double *c) {
  for (int i = 1; i < n; i++)
    for (int j = 0; j < m; j++) x[i * m + j] -= c[i] * x[(i - 1) * m + j];
}

enum { N = 60, M = 203 };

PLAIN int main(void) {
  static double X[N * M], Y[N * M];
  FILL(X), FILL(Y);
  back_substitute(N, M, X, Y), accumulate_upwards(N, M, Y, X), shear(N, M - 3, M, X, Y), eliminate(N, M, Y, X);
  SHOW(X), SHOW(Y);
}
