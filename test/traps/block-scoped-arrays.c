// Two local arrays whose lifetimes do not meet in the source must not share a stack slot.
// RUN: env LORY_OPTIONS='' %compare clang -O3 %s -lm 2>&1 | FileCheck %s

// CHECK: lory: ran kernel

#include "harness.h"

enum { N = 100 };
double A[N][N], B[N][N], C[N][N];

KERNEL void kernel(int n, int m) {
  for (int j = 1; j < n; j++) {
    {
      double t[N][N];
      for (int i = 0; i < m; i++) t[i][j] = A[i][j] * 2;
      for (int i = 0; i < m; i++) B[i][j] = t[m - 1 - i][j] + C[i][j - 1];
    }
    {
      double u[N][N];
      for (int i = 0; i < m; i++) u[i][j] = A[i][j] + 100;
      for (int i = 0; i < m; i++) C[i][j] = u[m - 1 - i][j];
    }
  }
}

int main(void) {
  FILL(A);
  kernel(N, N);
  SHOW(B), SHOW(C);
}
