// Beside 64-bit elements, LLVM's own vectorizer would divide two `float`s at a time, and 0 by 0 in the
// rest of the register.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -lory-vector-registers=6' %compare clang -O3 %s -lm | FileCheck %s

// CHECK: lory: ran shares

#include "harness.h"
#include <fenv.h>

enum { N = 27 };
float A[N][N], x[N];

KERNEL void shares(size_t n, size_t m, size_t p, float (*A)[N], float *x) {
  for (size_t i = 0; i < n; i++)
    for (size_t j = 0; j < m; j++)
      for (size_t k = 0; k < p; k++)
        if ((i + k) % 3 != 0) A[i][j] += x[j] / ((i + k) % 3);
}

PLAIN int main(void) {
  FILL(A), FILL(x), feclearexcept(FE_ALL_EXCEPT);
  shares(N, N, N, A, x);
  printf("%d\n", fetestexcept(FE_INVALID)), SHOW(A);
}
