// Recurrences along rows run with a row in each lane: at the ends of a wavefront, in a block that lacks some rows,
// with rows a power of two apart, and with a sum that keeps its order.
// REQUIRES: avx2
// RUN: %compare clang -O3 -march=x86-64-v3 -DT=double %s 2>&1 | FileCheck %s --check-prefixes=CHECK,FORM
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -lory-vector-bits=512' \
// RUN:   %compare clang -O3 -march=native -DT=float %s | FileCheck %s

// FORM-DAG: 'sweep' optimized: {{.*}}outer loop vectorized
// FORM-DAG: 'with_a_residual' optimized: {{.*}}outer loop vectorized
// FORM-DAG: 'eliminate' optimized: {{.*}}outer loop vectorized
// CHECK: lory: ran sweep
// CHECK: lory: ran with_a_residual
// CHECK: lory: ran eliminate

#include "grids.h"

#define AROUND (AT(A, i, j - 1) + AT(A, i, j + 1) + AT(A, i - 1, j) + AT(A, i + 1, j))

GRID(sweep) {
  for (int i = 1; i < n - 1; i++)
    for (int j = 1; j < m - 1; j++) AT(A, i, j) = (AROUND - AT(B, i, j)) * (T)0.25;
  return 0;
}

GRID(with_a_residual) {
  T residual = 0;
  for (int i = 1; i < n - 1; i++)
    for (int j = 1; j < m - 1; j++) {
      T change = AROUND * (T)0.25 - AT(A, i, j);
      AT(A, i, j) += (T)1.5 * change;
      residual += change * change;
    }
  return residual;
}

// LLVM makes a vector loop of this, behind a test that always fails.
GRID(eliminate) {
  for (int i = 0; i < n; i++)
    for (int j = 1; j < m; j++) AT(A, i, j) = (AT(B, i, j) + 1) / (9 - AT(A, i, j - 1));
  return 0;
}

int main(void) { on_grids(sweep), on_grids(with_a_residual), on_grids(eliminate); }
