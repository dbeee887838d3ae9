// LLVM's SLP vectorizer must not work out both a sum and a difference for each part of a complex product.
// With an infinite factor, the one that it throws away is invalid.
// RUN: export LORY_OPTIONS='-polly-process-unprofitable -polly-pattern-matching-based-opts=false'
// RUN: %compare clang -O3 -march=native -fno-vectorize %s -lm | FileCheck %s
// RUN: %lory -O3 -march=x86-64-v3 -fno-vectorize -S -emit-llvm %s -o - | FileCheck %s --check-prefix=IR

// CHECK: lory: ran product

// IR:      define {{.*}}@product.lory
// IR-NOT:  fsub {{float|<2 x float>}}

#include "harness.h"
#include <fenv.h>
#include <math.h>

enum { N = 13 };
float _Complex A[N][N], B[N][N], C[N][N];

KERNEL void product(int n, int m, float _Complex A[n][n], float _Complex B[m][n], float _Complex C[n][m]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < m; k++) C[j][k] += A[j][i] * B[k][i];
}

PLAIN int main(void) {
  for (int i = 0; i < N; i++)
    for (int j = 0; j < N; j++) A[i][j] = B[i][j] = __builtin_complex(i + 1.0f, j + 1.0f);
  __imag__ A[3][4] = INFINITY;
  feclearexcept(FE_ALL_EXCEPT), product(N, N, A, B, C);
  printf("%d\n", fetestexcept(FE_INVALID)), SHOW(C);
}
