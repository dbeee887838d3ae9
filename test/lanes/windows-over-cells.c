// A window whose counter runs over the cells themselves is counted from its start, and its sum keeps its order.
// REQUIRES: avx2
// RUN: %compare clang -O3 -march=x86-64-v3 -DT=float %s 2>&1 | FileCheck %s --check-prefixes=CHECK,FORM
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -lory-vector-bits=512' \
// RUN:   %compare clang -O3 -march=native -DT=double %s | FileCheck %s

// FORM-DAG: 'cut_off' optimized: {{.*}}outer loop vectorized
// FORM-DAG: 'trailing' optimized: {{.*}}outer loop vectorized
// CHECK: lory: ran cut_off
// CHECK: lory: ran trailing

#include "grids.h"

int reach = 3;

GRID(cut_off) {
  int r = reach;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) {
      T sum = 0;
      for (int u = i - r < 0 ? 0 : i - r; u <= (i + r < n ? i + r : n - 1); u++)
        for (int v = j - r < 0 ? 0 : j - r; v <= (j + r < m ? j + r : m - 1); v++) sum += AT(A, u, v);
      AT(B, i, j) = sum;
    }
  return 0;
}

GRID(trailing) {
  int r = 4 * reach;
  for (int i = 0; i < n; i++)
    for (int j = r; j < m; j++) {
      T sum = 0;
      for (int k = j - r; k <= j; k++) sum += AT(A, i, k);
      AT(B, i, j) = sum;
    }
  return 0;
}

int main(void) { on_grids(cut_off), on_grids(trailing); }
