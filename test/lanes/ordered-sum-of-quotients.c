// The terms of a single ordered sum run in vectors, a strip at a time, and the sum keeps its order.
// RUN: %if avx2 %{ %compare clang -O3 -march=x86-64-v3 %s -lm | FileCheck %s --implicit-check-not=lory: %}

// CHECK:      tiny
// CHECK-NEXT: long
// CHECK-NEXT: lory: ran potential

#include "harness.h"
#include <math.h>

KERNEL double potential(int n, const double *charge, const double *x, const double *y) {
  double sum = 0;
  for (int i = 0; i < n; i++) sum += charge[i] / sqrt(x[i] * x[i] + y[i] * y[i]);
  return sum;
}

PLAIN int main(void) {
  static double all[3][2503];
  FILL(all);
  mark("tiny");
  printf("%a\n", potential(2, all[0], all[1], all[2]));
  mark("long");
  printf("%a\n", potential(2503, all[0], all[1], all[2]));
}
