// A nest that may stop early must first ask whether its arrays can be read. The original runs where
// that costs more than the new code saves, and on a triangle of only a few blocks.
// RUN: env LORY_OPTIONS=-lory-vector-bits=256 %compare clang -O3 %s | FileCheck %s --implicit-check-not='lory: ran'

// CHECK:      corner of a wide matrix
// CHECK-NEXT: whole matrix
// CHECK-NEXT: lory: ran flat
// CHECK-NEXT: short rows
// CHECK-NEXT: long rows
// CHECK-NEXT: lory: ran rows
// CHECK-NEXT: small triangle
// CHECK-NEXT: large triangle
// CHECK-NEXT: lory: ran solve

#include "harness.h"

KERNEL int flat(long n, long stride, double *A, double *x, double *y) {
  for (long j = 0; j < n; j++) {
    if (x[j] == 77) return 1;
    double sum = 0;
    for (long i = 0; i < n; i++) sum += A[i * stride + j];
    y[j] = sum * x[j];
  }
  return 0;
}

KERNEL int rows(long n, long m, double **A, double *x, double *y) {
  for (long i = 0; i < n; i++) {
    if (x[i] == 77) return 1;
    double sum = 0;
    for (long j = 0; j < m; j++) sum += A[i][j] * x[j];
    y[i] = sum;
  }
  return 0;
}

KERNEL void solve(long n, float *A, float *y) {
  for (long i = 0; i < n; i++) {
    float sum = 0;
    for (long j = 0; j < i; j++) sum += A[i * n + j] * y[j];
    y[i] = (y[i] - sum) / n;
  }
}

PLAIN int main(void) {
  static double A[200000], x[2000], y[100], *table[100];
  static float L[90000], z[300];
  FILL(A), FILL(x), FILL(L), FILL(z);
  for (int i = 0; i < 100; i++) table[i] = A + 2000 * i;
  mark("corner of a wide matrix"), flat(100, 2000, A, x, y), SHOW(y);
  mark("whole matrix"), flat(100, 100, A, x, y), SHOW(y);
  mark("short rows"), rows(100, 200, table, x, y), SHOW(y);
  mark("long rows"), rows(100, 2000, table, x, y), SHOW(y);
  mark("small triangle"), solve(80, L, z), SHOW(z);
  mark("large triangle"), solve(300, L, z), SHOW(z);
}
