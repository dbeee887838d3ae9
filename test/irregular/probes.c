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
  static struct { double before[130 * 130], a[130 * 130], after[130 * 130]; } m;
  static int STEPS[130];
  int *index = before_a_fence(130 * sizeof *index);
  FILL(m.before), FILL(m.a);
  for (int i = 0; i < 130; i++) index[i] = i * 7 % 130, STEPS[i] = i % 3;
  looked_up(130, 130, index, m.before, m.a, m.after), SHOW(m);
  scattered(130, 130, index, m.a, m.before), SHOW(m);
  twice_indirect(130, 130, index, index, m.before, m.a, m.after), SHOW(m);
  stepped(130, 130, STEPS, m.before, m.a, m.after), SHOW(m);
  mark("one value of the subscript leads into another array");
  index[50] = 312, looked_up(130, 130, index, m.before, m.a, m.after), SHOW(m);
  index[50] = 16960, scattered(130, 130, index, m.a, m.before), SHOW(m);
  index[50] = -16840, scattered(130, 130, index, m.a, m.after), SHOW(m);
  index[50] = 5, STEPS[7] = 33802, twice_indirect(130, 130, index, STEPS, m.before, m.a, m.after), SHOW(m);
  stepped(130, 130, STEPS, m.before, m.a, m.after), SHOW(m);
  return 0;
}
