// Bodies that branch and loop on data run under masks. A lane that is off touches nothing and raises no flag.
// REQUIRES: avx2
// RUN: env LORY_OPTIONS=-polly-process-unprofitable \
// RUN:   %compare clang -O3 -march=x86-64-v3 %s -lm 2>&1 | FileCheck %s --check-prefixes=CHECK,FORM --implicit-check-not='lory: ran'
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -lory-vector-bits=512' \
// RUN:   %compare clang -O3 -march=native %s -lm | FileCheck %s --implicit-check-not='lory: ran'

// FORM-DAG: 'escape' optimized: {{.*}}outer loop vectorized
// FORM-DAG: 'piecewise' optimized: {{.*}}outer loop vectorized
// FORM-DAG: 'relay' optimized: {{.*}}outer loop vectorized
// CHECK:      lory: ran escape
// CHECK-NEXT: lory: ran piecewise
// CHECK-NEXT: lory: ran relay

#include "fence.h"
#include "harness.h"
#include <fenv.h>
#include <math.h>

KERNEL void escape(int n, int limit, const float *re, const float *im, int *counts) {
  for (int i = 0; i < n; i++) {
    float x = 0, y = 0, a = re[i] - 2, b = im[i] - 1;
    int count = 0;
    for (; count < limit && x * x + y * y < 4; count++) {
      float next = x * x - y * y + a;
      y = 2 * x * y + b, x = next;
    }
    counts[i] = count;
  }
}

KERNEL void piecewise(int n, const double *a, const double *b, double *out) {
  for (int i = 0; i < n; i++) {
    double x = a[i] - 1.5, y = b[i];
    if (x > 0.49) y = log(x);
    else if (x > 0) y = sqrt(x) / (y + x);
    for (int k = 0; k < 20 && y > 0.01; k++) y = y / (1.5 + y);
    out[i] = y;
  }
}

KERNEL void relay(int n, const double *a, const int *from, const int *to, const double *table, double (*out)[4]) {
  for (int i = 0; i < n; i++) {
    double x = a[i];
    if (x > 1.3) x += table[from[i]];
    while (x > 0.01) x = x / (1.5 + x);
    if (x > 0.007) out[i][to[i] & 3] = x;
  }
}

enum { N = 20003, ENTRIES = 100 };

PLAIN int main(void) {
  static double A[N], B[N], OUT[N], ROWS[N][4];
  static float RE[N], IM[N];
  static int COUNTS[N], FROM[N], TO[N];
  double *table = before_a_fence(ENTRIES * sizeof *table);
  FILL(A), FILL(B), fill(table, ENTRIES);
  for (int i = 0; i < N; i++) RE[i] = A[i], IM[i] = B[i];
  // The subscripts that are not used lie in the fence.
  for (int i = 0; i < N; i++) FROM[i] = A[i] > 1.3 ? i * 7 % ENTRIES : ENTRIES, TO[i] = i / 3;
  feclearexcept(FE_ALL_EXCEPT);
  escape(N, 50, RE, IM, COUNTS), SHOW(COUNTS);
  piecewise(N, A, B, OUT), SHOW(OUT);
  relay(N, A, FROM, TO, table, ROWS), SHOW(ROWS);
  printf("%d\n", fetestexcept(FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW));
}
