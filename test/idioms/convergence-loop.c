// A nest is optimized inside a loop whose exit depends on data. Here that loop runs three times.
// RUN: %compare clang -O3 %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      lory: ran grow
// CHECK-NEXT: lory: ran grow
// CHECK-NEXT: lory: ran grow

#include "harness.h"

enum { N = 40 };

KERNEL int grow(int n, double C[n][n], double A[n][n], double limit) {
  int steps = 0;
  while (C[0][0] < limit) {
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++)
        for (int k = 0; k < n; k++) C[i][j] += A[i][k] * A[k][j];
    steps++;
  }
  return steps;
}

int main(void) {
  static double A[N][N], C[N][N];
  FILL(A);
  printf("%d\n", grow(N, C, A, 220));
  SHOW(C);
}
