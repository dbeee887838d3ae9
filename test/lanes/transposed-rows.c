// Rows that the lanes come back to are copied side by side, and the copies touch no other cell than the source.
// REQUIRES: avx2
// RUN: env LORY_OPTIONS=-polly-process-unprofitable \
// RUN:   %compare clang -O3 -march=x86-64-v3 %s 2>&1 | FileCheck %s --check-prefixes=CHECK,FORM
// RUN: env LORY_LOG=debug LORY_OPTIONS=-polly-process-unprofitable \
// RUN:   %lory -O3 -march=x86-64-v3 -S -emit-llvm %s -o /dev/null 2>&1 | FileCheck %s --check-prefix=PROGRAM

// FORM-DAG: 'solve' optimized: {{.*}}outer loop vectorized
// FORM-DAG: 'recur' optimized: {{.*}}outer loop vectorized
// CHECK:      lory: ran solve
// CHECK-NEXT: lory: ran recur
// CHECK-NEXT: lory: ran solve
// CHECK-NEXT: lory: ran recur

// PROGRAM: isl ast :: solve
// PROGRAM: Stmt_transpose
// PROGRAM: isl ast :: recur
// PROGRAM: Stmt_transpose

#include "fence.h"
#include "harness.h"

// Each block of right-hand sides is copied in and out.
KERNEL void solve(int count, int n, int band, const double l[][band], double b[count][n]) {
  for (int r = 0; r < count; r++)
    for (int j = 0; j < n - band; j++)
      for (int i = 0; i < band; i++) b[r][j + i + 1] -= l[j][i] * b[r][j];
}

// The weights are copied once, ahead of all steps.
KERNEL void recur(int steps, int n, const double w[n][n], double *restrict state, double *restrict next) {
  for (int t = 0; t < steps; t++) {
    for (int i = 0; i < n; i++) {
      double sum = 0;
      for (int j = 0; j < n; j++) sum += w[i][j] * state[j];
      next[i] = sum;
    }
    for (int i = 0; i < n; i++) state[i] = next[i] / n;
  }
}

PLAIN static void *filled(size_t count) {
  double *cells = before_a_fence(count * sizeof *cells);
  fill(cells, count);
  return cells;
}

PLAIN int main(void) {
  for (int n = 64; n < 80; n += 13) {
    void *b = filled(n * 90), *state = filled(n);
    solve(n, 90, 20, filled(70 * 20), b), show(b, n * 90 * sizeof(double));
    recur(20, n, filled(n * n), state, filled(n)), show(state, n * sizeof(double));
  }
}
