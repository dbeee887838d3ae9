// Where a subscript is read from data and nothing else rules an overlap out, the guard tries each of its values.
// RUN: %compare clang -O3 %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      lory: ran looked_up
// CHECK-NEXT: lory: ran scattered
// CHECK-NEXT: lory: ran twice_indirect
// CHECK-NEXT: lory: ran stepped
// CHECK-NEXT: one value of the subscript leads into another array

#include "fence.h"
#include "harness.h"

KERNEL void looked_up(long n, long m, int *token, double *table, double *w, double *out) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < m; j++) {
      double sum = table[token[i] * m + j];
      for (long k = 0; k < m; k++) sum += w[i * m + k] * w[k * m + j];
      out[i * m + j] = sum;
    }
}

KERNEL void scattered(long n, long m, int *bin, double *a, double *totals) {
  for (long j = 0; j < m; j++) {
    double sum = 0;
    for (long i = 0; i < n; i++) sum += a[i * m + j];
    totals[bin[j]] += sum;
  }
}

KERNEL void twice_indirect(long n, long m, int *first, int *second, double *scale, double *a, double *out) {
  for (long j = 0; j < m; j++) {
    double sum = 0;
    for (long i = 0; i < n; i++) sum += a[i * m + j];
    out[j] = sum * scale[second[first[j]]];
  }
}

KERNEL void stepped(long n, long m, int *steps, double *weights, double *a, double *out) {
  for (long j = 0; j < m; j++) {
    double sum = 0;
    for (long i = 0; i < n; i++) sum += a[i * m + j];
    out[j] = sum * *weights;
    weights += steps[j];
  }
}

PLAIN int main(void) {
  static struct { double before[100 * 100], a[100 * 100], after[100 * 100]; } m;
  static int STEPS[100];
  int *index = before_a_fence(100 * sizeof *index);
  FILL(m.before), FILL(m.a);
  for (int i = 0; i < 100; i++) index[i] = i * 7 % 100, STEPS[i] = i % 3;
  looked_up(100, 100, index, m.before, m.a, m.after), SHOW(m);
  scattered(100, 100, index, m.a, m.before), SHOW(m);
  twice_indirect(100, 100, index, index, m.before, m.a, m.after), SHOW(m);
  stepped(100, 100, STEPS, m.before, m.a, m.after), SHOW(m);
  mark("one value of the subscript leads into another array");
  index[50] = 240, looked_up(100, 100, index, m.before, m.a, m.after), SHOW(m);
  index[50] = 10060, scattered(100, 100, index, m.a, m.before), SHOW(m);
  index[50] = -9940, scattered(100, 100, index, m.a, m.after), SHOW(m);
  index[50] = 5, STEPS[7] = 20002, twice_indirect(100, 100, index, STEPS, m.before, m.a, m.after), SHOW(m);
  stepped(100, 100, STEPS, m.before, m.a, m.after), SHOW(m);
  return 0;
}
