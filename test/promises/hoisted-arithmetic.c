// In another loop order, a quotient is the same throughout a loop that does not always need it. LLVM must
// not work it out ahead of that loop, where it divides by zero.
// DEFINE: %{run} = %compare clang -O3 -fno-vectorize -fno-slp-vectorize %s -lm
// RUN: env LORY_OPTIONS=-polly-process-unprofitable %{run} | FileCheck %s
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -lory-seed=3' %{run} | FileCheck %s

// CHECK: lory: ran off_diagonal
// CHECK: lory: ran tail_means

#include "harness.h"
#include <fenv.h>

enum { N = 29 };
double A[N][N], B[N][N], x[N];

KERNEL void off_diagonal(int steps, int m, int n, double (*A)[N], double (*B)[N]) {
  for (int i = 0; i < steps; i++)
    for (int j = 0; j < m; j++)
      for (int k = 0; k < n; k++) {
        double cell = B[k][j];
        if (j != k) A[j][k] += cell / ((double)j - (double)k) * x[j];
        else A[j][k] -= cell;
      }
}

// The last k loop is empty.
KERNEL void tail_means(int m, int n, double (*A)[N], double (*B)[N]) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++) {
      A[j][i] = 0;
      for (int k = j + 1; k < n; k++) A[j][i] += B[k][i] * (1 / (n - 1.0 - j));
    }
}

#define TRY(call) (feclearexcept(FE_ALL_EXCEPT), call, printf("%d\n", fetestexcept(FE_DIVBYZERO | FE_INVALID)), SHOW(A))

PLAIN int main(void) {
  FILL(A), FILL(B), FILL(x);
  TRY(off_diagonal(20, N, N, A, B));
  TRY(tail_means(N, N, A, B));
}
