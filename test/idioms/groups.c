// Outputs that are dealt out to groups get a version for one group.
// RUN: %compare clang -O3 %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      lory: ran grouped
// CHECK-NEXT: two groups

#include "harness.h"

KERNEL void grouped(int rows, int inputs, int outputs, int groups, double *y, double *x, double *w) {
  int from = inputs / groups, to = outputs / groups;
  for (int r = 0; r < rows; r++)
    for (int o = 0; o < outputs; o++) {
      double sum = 0;
      for (int c = 0; c < from; c++) sum += x[r * inputs + o / to * from + c] * w[o * from + c];
      y[r * outputs + o] = sum;
    }
}

PLAIN int main(void) {
  static double X[100 * 80], W[96 * 80], Y[100 * 96];
  FILL(X), FILL(W);
  grouped(100, 80, 96, 1, Y, X, W), SHOW(Y);
  mark("two groups");
  grouped(100, 80, 96, 2, Y, X, W), SHOW(Y);
  return 0;
}
