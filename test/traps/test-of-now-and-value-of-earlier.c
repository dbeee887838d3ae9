// A test on this iteration's value says nothing of one that an earlier iteration has left.
// RUN: env LORY_OPTIONS=-polly-process-unprofitable %compare clang -O3 %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      apart
// CHECK-NEXT: lory: ran kernel
// CHECK-NEXT: the table runs into the result

#include "harness.h"

enum { N = 96 };
double cells[N * N + 100], other[N * N];
long values[N * N];
char marks[N * N];

KERNEL void kernel(long n, const long *x, const char *is_marked, const double *table, double *out) {
  for (long i = 0; i < n; i++) {
    long last = 0;
    for (long j = 0; j < n; j++) {
      long value = x[j * n + i];
      last = is_marked[j * n + i] ? value : last;
      out[j * n + i] = table[(unsigned long)value < 10 ? last + 7 : 3] + 1;
    }
  }
}

PLAIN int main(void) {
  for (long j = 0; j < N; j++)
    for (long i = 0; i < N; i++)
      values[j * N + i] = j % 2 ? 1 : 93 + (N - 1) * N + (i ? i - 1 : 0), marks[j * N + i] = j % 2 == 0;
  mark("apart"), kernel(N, values, marks, cells, other), SHOW(other);
  mark("the table runs into the result"), kernel(N, values, marks, cells, cells + 100), SHOW(cells);
}
