// A serial loop skips the iterations that would change nothing, whether its hits are rare or frequent.
// REQUIRES: avx2
// RUN: env LORY_OPTIONS=-polly-process-unprofitable \
// RUN:   %compare clang -O3 -march=x86-64-v3 %s -lm 2>&1 | FileCheck %s --check-prefixes=CHECK,FORM,WIDE --implicit-check-not='lory: ran'
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -lory-vector-bits=512' \
// RUN:   %compare clang -O3 -march=native %s -lm | FileCheck %s --implicit-check-not='lory: ran'

// FORM-DAG: 'nearest' optimized: {{.*}}screened in vectors
// FORM-DAG: 'norm' optimized: {{.*}}screened in vectors
// FORM-DAG: 'potential' optimized: {{.*}}screened in vectors
// WIDE-DAG: 'neighbours' optimized: {{.*}}screened in vectors
// CHECK:      rare hits
// CHECK-NEXT: lory: ran nearest
// CHECK-NEXT: lory: ran norm
// CHECK-NEXT: lory: ran potential
// CHECK-NEXT: lory: ran neighbours
// CHECK-NEXT: frequent hits
// CHECK-NEXT: lory: ran nearest
// CHECK-NEXT: lory: ran norm
// CHECK-NEXT: lory: ran potential
// CHECK-NEXT: lory: ran neighbours

#include "fence.h"
#include "harness.h"

KERNEL int nearest(int n, const double *x, const double *y) {
  double best = 1e9;
  int at = -1;
  for (int i = 0; i < n; i++) {
    double distance = x[i] * x[i] + y[i] * y[i];
    if (distance < best) best = distance, at = i;
  }
  return at;
}

KERNEL double norm(int n, const double *x, const double *y) {
  double largest = 0;
  for (int i = 0; i < n; i++)
    if (__builtin_fabs(x[i] - y[i]) > largest) largest = __builtin_fabs(x[i] - y[i]);
  return largest;
}

KERNEL double potential(int n, double cutoff, const double *x, const double *y) {
  double sum = 0;
  for (int i = 0; i < n; i++) {
    double distance = x[i] * x[i] + y[i] * y[i];
    if (distance < cutoff) sum += 1 / distance;
  }
  return sum;
}

KERNEL int neighbours(int n, double cutoff, const double *x, const double *y, int *list) {
  int count = 0;
  for (int i = 0; i < n; i++)
    if (x[i] * x[i] + y[i] * y[i] < cutoff) list[count++] = i;
  return count;
}

enum { N = 40003 };

PLAIN static void try(const char *label, double cutoff, const double *x, const double *y) {
  static int LIST[N];
  mark(label);
  printf("%d\n", nearest(N, x, y));
  printf("%a\n", norm(N, x, y));
  printf("%a\n", potential(N, cutoff, x, y));
  printf("%d\n", neighbours(N, cutoff, x, y, LIST)), SHOW(LIST);
}

PLAIN int main(void) {
  double *x = before_a_fence(N * sizeof *x), *y = before_a_fence(N * sizeof *y);
  fill(x, N), fill(y, N);
  // The first of equals wins, and a NaN never does.
  x[901] = x[902] = y[901] = y[902] = 1, x[900] = __builtin_nan("");
  try("rare hits", 2.3, x, y);
  for (int i = 0; i < N; i++) x[i] = 2 - i / 2 * 1e-5, y[i] = 2;
  try("frequent hits", 7.9, x, y);
}
