// Code that is emitted in place packs its panels anew each time that its region runs.
// RUN: %ssa > %t.ll
// RUN: opt %loadPolly -passes=polly-opt-isl,polly-codegen %t.ll -o %t.bc
// RUN: clang -w %t.ll -o %t.plain && %t.plain > %t.expected
// RUN: clang -w %t.bc -o %t.lory && %t.lory | diff %t.expected -

#include "harness.h"

enum { N = 24 };
double X[N][N], Y[N][N], Z[N][N];

KERNEL void change(void) { FILL(X), FILL(Y); }

KERNEL void kernel(int times, int n, double C[][N], double A[][N], double B[][N]) {
  for (int t = 0; t < times; t++) {
    change();
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++)
        for (int k = 0; k < n; k++)
          C[i][j] += A[i][k] * B[k][j];
  }
}

int main(void) {
  kernel(3, N, Z, X, Y);
  SHOW(Z);
}
