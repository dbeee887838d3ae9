// Storing back a value just loaded does something if another array may be the same one.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s -lm 2>&1 | FileCheck %s

// CHECK:      same
// CHECK-NEXT: apart
// CHECK-NEXT: lory: ran kernel

#include "harness.h"

enum { N = 100 };
double X[N][N], Y[N][N];

KERNEL void kernel(int n, double A[][N], double B[][N]) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++) {
      double old = A[i][j];
      B[i][j] += 5;
      A[i][j] = old;
    }
}

int main(void) {
  mark("same"), kernel(N, X, X);
  mark("apart"), kernel(N, X, Y);
  SHOW(X), SHOW(Y);
}
