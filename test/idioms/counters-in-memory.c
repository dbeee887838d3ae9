// A cell is a counter only if the load and the store are of that one cell in every iteration.
// RUN: %compare clang -O3 %s | FileCheck %s

// CHECK: lory: ran counted
// CHECK: lory: ran copied
// CHECK: lory: ran alternating

#include "harness.h"

#define ROW                                                                                        \
  for (int j = 0; j < n; j++)                                                                      \
    for (int k = 0; k < n; k++) c[i * n + j] += a[i * n + k] * a[k * n + j]

KERNEL void counted(long *count, int n, long *c, long *a) {
  for (int i = 0; i < n; i++) {
    ROW;
    *count += 3;
  }
}

KERNEL long *elsewhere(void) {
  static long cell = 100;
  return &cell;
}

KERNEL void copied(long *to, int is_same, int n, long *c, long *a) {
  long *from = is_same ? to : elsewhere();
  for (int i = 0; i < n; i++) {
    ROW;
    *to = *from + 1;
  }
}

KERNEL void alternating(long *even, long *odd, int n, long *c, long *a) {
  for (int i = 0; i < n; i++) {
    *even += 1;
    ROW;
    long *next = odd;
    odd = even, even = next;
  }
}

PLAIN int main(void) {
  static long A[200 * 200], C[200 * 200], cells[2];
  for (int i = 0; i < 200 * 200; i++) A[i] = i % 13;
  counted(cells, 200, C, A), SHOW(cells);
  copied(cells, 0, 200, C, A), SHOW(cells);
  alternating(cells, cells + 1, 200, C, A), SHOW(cells), SHOW(C);
  return 0;
}
