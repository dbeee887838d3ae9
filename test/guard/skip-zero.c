// A loop that is skipped for a zero must stay skipped: zero times infinity is NaN.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      dense
// CHECK-NEXT: lory: ran product
// CHECK-NEXT: zero
// CHECK-NEXT: lory: spoiled product
// CHECK-NEXT: negative zero
// CHECK-NEXT: lory: spoiled product

#include "harness.h"
#include <math.h>

enum { N = 37 };

KERNEL void product(int n, double C[n][n], double A[n][n], double B[n][n]) {
  for (int i = 0; i < n; i++)
    for (int k = 0; k < n; k++) {
      double x = A[i][k];
      if (x != 0)
        for (int j = 0; j < n; j++) C[i][j] += x * B[k][j];
    }
}

PLAIN static void run(const char *label, double x) {
  static double A[N][N], B[N][N], C[N][N];
  FILL(A), FILL(B), FILL(C);
  A[20][9] = x, B[9][3] = INFINITY;
  mark(label), product(N, C, A, B), SHOW(C);
}

int main(void) {
  run("dense", 1);
  run("zero", 0);
  run("negative zero", -0.0);
}
