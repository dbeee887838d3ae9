// A row that every iteration reuses does not pin the loops, and ends with the last values.
// RUN: %compare clang -O3 %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      apart
// CHECK-NEXT: lory: ran transform
// CHECK-NEXT: inside the array

#include "harness.h"

enum { N = 43 };

KERNEL void transform(int n, double A[n][n], double B[n][n], double *row) {
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < n; j++) {
      row[j] = 0;
      for (int k = 0; k < n; k++) row[j] += A[i][k] * B[k][j];
    }
    for (int j = 0; j < n; j++) A[i][j] = row[j];
  }
}

int main(void) {
  static double A[N][N], B[N][N], row[N];
  FILL(A), FILL(B);
  mark("apart"), transform(N, A, B, row), SHOW(A), SHOW(row);
  mark("inside the array"), transform(N, A, B, A[5]), SHOW(A);
}
