// A call stays a call if its callee touches only what its arguments and its globals lead to. So does a call
// through a pointer, while that leads to a pure function of this file.
// RUN: %compare clang -O3 %s -lm | FileCheck %s --implicit-check-not=lory:

// CHECK:      lory: ran noisy
// CHECK-NEXT: lory: ran ranked
// CHECK-NEXT: lory: ran activated
// CHECK-NEXT: lory: ran activated
// CHECK-NEXT: a callback that writes, and a pair inside the matrix

#include "harness.h"
#include <math.h>

#define HELPER __attribute__((noinline)) static

static unsigned state = 1;
static double A[130 * 130], OUT[130];

HELPER double noise(void) { return (state = state * 1664525 + 1013904223) * 1e-9; }

typedef struct {
  double least, most;
} Pair;

HELPER void note(Pair *pair, double value) {
  pair->least = value < pair->least ? value : pair->least * 1.01;
  pair->most += exp(-value / 100);
}

KERNEL void noisy(long n, long m, double *a, double *out) {
  for (long j = 0; j < m; j++) {
    double sum = 0;
    for (long i = 0; i < n; i++) sum += a[i * m + j];
    out[j] = sum + noise();
  }
}

KERNEL void ranked(long n, long m, double *a, Pair *pairs) {
  for (long j = 0; j < m; j++) {
    double sum = 0;
    for (long i = 0; i < n; i++) sum += a[i * m + j];
    note(&pairs[j / 4], sum);
  }
}

KERNEL void activated(long n, long m, double *a, double *out, double (*activate)(double)) {
  for (long j = 0; j < m; j++) {
    double sum = 0;
    for (long i = 0; i < n; i++) sum += a[i * m + j];
    out[j] = activate(sum);
  }
}

static double soft(double value) { return value / (1 + fabs(value)); }
static double meddling(double value) { return A[99] += value; }

PLAIN int main(void) {
  FILL(A);
  noisy(130, 130, A, OUT), SHOW(OUT), SHOW(state);
  ranked(130, 130, A, (Pair *)OUT), SHOW(OUT);
  activated(130, 130, A, OUT, soft), SHOW(OUT);
  activated(130, 130, A, OUT, sin), SHOW(OUT);
  mark("a callback that writes, and a pair inside the matrix");
  activated(130, 130, A, OUT, meddling), SHOW(OUT);
  ranked(130, 130, A, (Pair *)&A[130 * 130 - 50]), SHOW(A);
  return 0;
}
