// After an exchange of row pointers, the same subscripts lead to other memory.
// RUN: env LORY_OPTIONS='-lory-check -polly-process-unprofitable' %compare clang++ -O3 -march=native %s | FileCheck %s

// CHECK:      a pointer from before
// CHECK:      lory: ran keeps_a_pointer
// CHECK:      a short row
// CHECK:      lory: ran passes_a_row_on

#include "fence.h"
#include "harness.h"
#include <utility>

extern "C" {
// The loop that exchanges may not run at all, and `first` is row 0 only if it does not.
KERNEL void keeps_a_pointer(long steps, long n, double **a, double *out) {
  if (n <= 0) return;
  double *first = a[0];
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++) out[j * n + i] = first[j];
  for (long k = 0; k < steps; k++) {
    std::swap(a[k], a[k + 1]);
    for (long i = k + 1; i < n; i++)
      for (long j = 0; j < n; j++) a[i][j] += a[k][j];
  }
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++) out[j * n + i] += first[j] * a[i][j];
}

// That all of row k is written after the exchange does not show that all of it can be read before.
KERNEL void passes_a_row_on(long n, double **a, const double *wanted, double *out) {
  for (long k = 0; k < n; k++) {
    for (long j = 0; j < n; j++) out[k * n + j] = wanted[j] > 0 ? a[k][j] : 0;
    std::swap(a[k], a[k + 1]);
    for (long j = 0; j < n; j++) a[k][j] *= 2;
  }
}
}

enum { N = 160, SHORT = 3 };

static double pool[N + 1][N], *rows[N + 1], out[N][N], wanted[N];

PLAIN static void lay_out() {
  FILL(pool);
  for (int i = 0; i <= N; i++) rows[i] = pool[i];
}

PLAIN int main() {
  mark("a pointer from before");
  lay_out(), keeps_a_pointer(5, N, rows, out[0]), SHOW(out), SHOW(pool);

  mark("a short row");
  lay_out(), fill(wanted, SHORT);
  fill(rows[0] = (double *)before_a_fence(SHORT * sizeof(double)), SHORT);
  passes_a_row_on(N, rows, wanted, out[0]), SHOW(out), SHOW(pool);
}
