// A table whose arms read different neighbours runs as a wavefront, once its first row and column are split off.
// REQUIRES: avx2
// RUN: %compare clang -O3 -march=x86-64-v3 -DT=int %s 2>&1 | FileCheck %s --check-prefixes=CHECK,FORM
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -lory-vector-bits=512' \
// RUN:   %compare clang -O3 -march=native -DT=short %s | FileCheck %s

// FORM: 'common_subsequence' optimized: {{.*}}outer loop vectorized
// CHECK: lory: ran common_subsequence

#include "grids.h"

GRID(common_subsequence) {
  for (int i = 1; i < n; i++)
    for (int j = 1; j < m; j++)
      if (B[i] == B[n * m - j])
        AT(A, i, j) = AT(A, i - 1, j - 1) + 1;
      else
        AT(A, i, j) = AT(A, i - 1, j) > AT(A, i, j - 1) ? AT(A, i - 1, j) : AT(A, i, j - 1);
  return AT(A, n - 1, m - 1);
}

int main(void) { on_grids(common_subsequence); }
