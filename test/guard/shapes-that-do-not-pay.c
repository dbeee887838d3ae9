// However much work there is in all, the original runs where each piece is too small for the new code.
// RUN: env LORY_OPTIONS=-lory-vector-bits=256 %compare clang -O3 %s | FileCheck %s --implicit-check-not='lory: ran'

// CHECK:      tiny products
// CHECK-NEXT: large products
// CHECK-NEXT: lory: ran products
// CHECK-NEXT: short rows
// CHECK-NEXT: long rows
// CHECK-NEXT: lory: ran relax
// CHECK-NEXT: few lags
// CHECK-NEXT: a long, thin product
// CHECK-NEXT: lory: ran multiply
// CHECK-NEXT: a short, wide one
// CHECK-NEXT: lory: ran multiply
// CHECK-NEXT: a sweep that LLVM vectorizes

#include "harness.h"

KERNEL void products(int count, int n, double C[count][n][n], double A[count][n][n], double B[count][n][n]) {
  for (int b = 0; b < count; b++)
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++)
        for (int k = 0; k < n; k++)
          C[b][i][j] += A[b][i][k] * B[b][k][j];
}

KERNEL void relax(int n, int m, double A[n][m]) {
  for (int i = 1; i < n - 1; i++)
    for (int j = 1; j < m - 1; j++)
      A[i][j] = (A[i - 1][j] + A[i][j - 1] + A[i][j + 1] + A[i + 1][j]) / 4;
}

KERNEL void correlate(long lags, long length, unsigned *out, const short *x) {
  for (long i = 0; i < lags; i++) {
    unsigned sum = 0;
    for (long k = 0; k < length; k++) sum += x[i + k] * x[k];
    out[i] = sum >> 8;
  }
}

KERNEL void multiply(int n, int m, int depth, double C[n][m], double A[n][depth], double B[depth][m]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++)
      for (int k = 0; k < depth; k++)
        C[i][j] += A[i][k] * B[k][j];
}

KERNEL void roll_back(long steps, double *value) {
  for (long i = steps; i > 0; i--)
    for (long j = 0; j < i; j++) value[j] = 0.4 * value[j] + 0.6 * value[j + 1];
}

PLAIN int main(void) {
  static double A[90000], B[90000], C[90000];
  FILL(A), FILL(B);
  mark("tiny products"), products(10000, 3, (void *)C, (void *)A, (void *)B), SHOW(C);
  mark("large products"), products(9, 100, (void *)C, (void *)A, (void *)B), SHOW(C);
  mark("short rows"), relax(9000, 10, (void *)A), SHOW(A);
  mark("long rows"), relax(90, 1000, (void *)A), SHOW(A);
  mark("few lags"), correlate(9, 4096, (void *)C, (void *)A), SHOW(C);
  mark("a long, thin product"), multiply(16, 3000, 27, (void *)C, (void *)A, (void *)B), SHOW(C);
  mark("a short, wide one"), multiply(300, 300, 16, (void *)C, (void *)A, (void *)B), SHOW(C);
  mark("a sweep that LLVM vectorizes"), roll_back(2000, A), SHOW(A);
}
