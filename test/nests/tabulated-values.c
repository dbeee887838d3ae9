// A costly value that an outer loop repeats comes from a table, which has just the entries that the source computes.
// RUN: env LORY_OPTIONS='-lory-vector-bits=256 -polly-process-unprofitable' \
// RUN:   %compare clang -O3 %s -lm 2>&1 | FileCheck %s --implicit-check-not='values tabulated'

// CHECK: 'transform' optimized: {{.*}}repeated values tabulated
// CHECK: 'triangle' optimized: {{.*}}repeated values tabulated
// CHECK: 'roots' optimized: {{.*}}repeated values tabulated
// CHECK-COUNT-2: 'in_steps' optimized: {{.*}}repeated values tabulated
// CHECK:      lory: ran transform
// CHECK-NEXT: lory: ran triangle
// CHECK-NEXT: lory: ran roots
// CHECK-NEXT: lory: ran in_steps
// CHECK-NEXT: near misses

#include "harness.h"
#include <errno.h>
#include <fenv.h>
#include <math.h>

#define NEST(name) KERNEL void name(int n, double x[restrict n], double a[restrict n][n], double out[restrict n][n])

NEST(transform) {
  for (int b = 0; b < n; b++)
    for (int u = 0; u < n; u++) {
      double sum = 0;
      for (int i = 0; i < n; i++) sum += a[b][i] * cos(M_PI * (2 * i + 1) * u / (2 * n));
      out[b][u] = sum;
    }
}

// One more entry would divide by zero.
NEST(triangle) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < i; j++) out[i][j] = a[i][j] + 1.0 / (n - 1 - j);
}

// Some of them set `errno`.
NEST(roots) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) out[i][j] = a[i][j] * sqrt(x[j] - 1.1);
}

// The table holds for one step.
NEST(in_steps) {
  for (int t = 0; t < 5; t++) {
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++) out[i][j] += a[i][j] * cos(x[j]);
    for (int j = 0; j < n; j++) x[j] += out[t][j];
  }
}

NEST(operand_changes) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) x[j] = out[i][j] = a[i][j] * cos(x[j]);
}

NEST(never_called) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) out[i][j] = a[i][j] > 5 ? log(-x[j]) : 1;
}

// The last of two different errors stays in `errno`.
NEST(two_errors) {
  for (int i = 0; i < n; i++) {
    out[i][0] = exp(1000 * a[i][0]);
    for (int j = 1; j < n; j++) out[i][j] = a[i][j] * sqrt(-x[j]);
  }
}

enum { N = 67 };

PLAIN static void run(typeof(transform) *nest) {
  static double X[N], A[N][N], OUT[N][N];
  FILL(X), FILL(A), FILL(OUT);
  errno = 0, feclearexcept(FE_ALL_EXCEPT);
  nest(N, X, A, OUT);
  printf("%d %x\n", errno, fetestexcept(FE_ALL_EXCEPT));
  SHOW(X), SHOW(OUT);
}

PLAIN int main(void) {
  run(transform), run(triangle), run(roots), run(in_steps);
  mark("near misses");
  run(operand_changes), run(never_called), run(two_errors);
}
