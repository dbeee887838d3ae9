// A quotient that only an arm of an ordered sum needs must not be worked out for all iterations ahead of the sum.
// RUN: %if avx2 %{ env LORY_OPTIONS=-polly-process-unprofitable %compare clang -O3 -march=x86-64-v3 %s -lm | FileCheck %s %}

// CHECK: lory: ran records

#include "harness.h"
#include <fenv.h>
#include <math.h>

enum { N = 1500 };
double x[N];

KERNEL double records(int n, const double *x) {
  double best = 0, sum = 0;
  for (int i = 0; i < n; i++)
    if (x[i] > best) best = x[i], sum += best / (fabs(x[i]) + 0.5);
  return sum;
}

PLAIN int main(void) {
  FILL(x), x[42] = -INFINITY, feclearexcept(FE_ALL_EXCEPT);
  printf("%a\n", records(N, x));
  printf("%d\n", fetestexcept(FE_INVALID));
}
