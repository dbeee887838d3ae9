// An unsigned maximum picks a negative operand, though the model would take that for the smaller one.
// RUN: env LORY_OPTIONS=-polly-process-unprofitable %compare clang -O3 %s 2>&1 | FileCheck %s --implicit-check-not='lory: ran'
// CHECK:      lory: ran shifted
// CHECK-NEXT: the first subscripts are negative

#include "harness.h"

enum { N = 100 };

KERNEL void shifted(long n, long by, const double (*a)[N], double *sums) {
  for (long j = 0; j < n; j++)
    for (long i = 0; i < n; i++) {
      unsigned long row = i + by;
      sums[j] += a[(long)(row > 3 ? row : 3)][j];
    }
}

PLAIN int main(void) {
  static double A[2 * N][N], SUMS[N];
  FILL(A);
  shifted(N, 1, A + 10, SUMS), SHOW(SUMS);
  mark("the first subscripts are negative");
  shifted(N, -5, A + 10, SUMS), SHOW(SUMS);
}
