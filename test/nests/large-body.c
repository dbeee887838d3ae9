// 50 arrays and 100 statements: the guard sorts the ranges, and a rough analysis finds the interchange.
// RUN: %compare clang -O3 %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      apart
// CHECK-NEXT: lory: ran kernel
// CHECK-NEXT: the last overlaps the first

#include "harness.h"

#define FIVE(X, p) X(p##0) X(p##1) X(p##2) X(p##3) X(p##4)
#define ALL(X) FIVE(X, a) FIVE(X, b) FIVE(X, c) FIVE(X, d) FIVE(X, e) FIVE(X, f) FIVE(X, g) FIVE(X, h) FIVE(X, k) FIVE(X, l)
#define PARAMETER(name) , double *name
#define UPDATE(name) carried = carried * 0.5 + name[i * n + j], name[i * n + j] = carried;
#define ARGUMENT(name) , name
#define POINTER(name) double *name = cells[count++];

enum { N = 72 };
double cells[50][N * N];

KERNEL void kernel(long n ALL(PARAMETER)) {
  for (long j = 0; j < n; j++)
    for (long i = 0; i < n; i++) {
      double carried = 1;
      ALL(UPDATE)
    }
}

PLAIN int main(void) {
  int count = 0;
  ALL(POINTER)
  FILL(cells);
  mark("apart"), kernel(N ALL(ARGUMENT)), SHOW(cells);
  l4 = a0 + 1;
  mark("the last overlaps the first"), kernel(N ALL(ARGUMENT)), SHOW(cells);
}
