// The body of the user's own parallel loop is optimized, and each thread enters it on its own.
// RUN: %compare clang -O3 %s -fopenmp=libomp | FileCheck %s --implicit-check-not=lory:

// CHECK:      lory: ran batch{{.*}}
// CHECK-NEXT: lory: ran batch{{.*}}
// CHECK-NEXT: lory: ran batch{{.*}}

#include "harness.h"

enum { N = 40, COUNT = 3 };

KERNEL void batch(int count, int n, double C[][n][n], double A[][n][n], double B[n][n]) {
#pragma omp parallel for
  for (int b = 0; b < count; b++)
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++) {
        double sum = 0;
        for (int k = 0; k < n; k++) sum += A[b][i][k] * B[k][j];
        C[b][i][j] = sum;
      }
}

int main(void) {
  static double A[COUNT][N][N], B[N][N], C[COUNT][N][N];
  FILL(A), FILL(B);
  batch(COUNT, N, C, A, B);
  SHOW(C);
}
