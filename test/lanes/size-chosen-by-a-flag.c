// A flag that chooses between two sizes is no size itself: the new code runs for both of its values.
// RUN: %compare clang -O3 %s 2>&1 | FileCheck %s

// CHECK:      'column_sums' optimized: {{.*}}vector
// CHECK:      lory: ran column_sums
// CHECK-NEXT: lory: ran column_sums

#include "harness.h"

KERNEL void column_sums(int quick, const double *a, double *totals) {
  int n = quick ? 300 : 1000;
  for (int j = 0; j < n; j++) {
    double sum = 0;
    for (int i = 0; i < n; i++) sum += a[i * n + j];
    totals[j] = sum;
  }
}

PLAIN int main(void) {
  static double A[1000 * 1000], TOTALS[1000];
  FILL(A);
  for (int quick = 0; quick < 2; quick++) column_sums(quick, A, TOTALS), SHOW(TOTALS);
}
