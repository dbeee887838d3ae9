// The guard tries addresses ahead. A quotient on the way to one must raise no flag where the source skips it.
// RUN: env LORY_OPTIONS=-polly-process-unprofitable %compare clang -O2 %s -lm | FileCheck %s

// CHECK: lory: ran spread

#include "harness.h"
#include <fenv.h>

enum { ROWS = 20, N = 50 };
double a[ROWS * N], b[ROWS * N], out[ROWS * N], table[N];
int at[N];

KERNEL void spread(int rows, int n, const double *a, const double *b, const int *at, const double *table, double *out) {
  for (int i = 0; i < rows; i++)
    for (int j = 0; j < n; j++) {
      double x = a[i * n + j], y = b[i * n + j];
      for (double term = x; term > 0.02; term *= 0.6) {
        if (y != 0) x = x / y;
        if (x < 1.5) x += table[at[j]];
      }
      out[i * n + j] = x;
    }
}

PLAIN int main(void) {
  FILL(a), FILL(b), FILL(table), b[77] = 0, feclearexcept(FE_ALL_EXCEPT);
  for (int j = 0; j < N; j++) at[j] = j * 7 % N;
  spread(ROWS, N, a, b, at, table, out), SHOW(out);
  printf("%d\n", fetestexcept(FE_DIVBYZERO));
}
