// Of equal values, the first in the original order wins, and a NaN never does.
// RUN: %compare clang -O3 %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      distinct
// CHECK-NEXT: lory: ran search
// CHECK-NEXT: ties
// CHECK-NEXT: lory: ran search
// CHECK-NEXT: zeros of both signs
// CHECK-NEXT: lory: ran search
// CHECK-NEXT: NaN among them
// CHECK-NEXT: lory: ran search
// CHECK-NEXT: NaN to beat
// CHECK-NEXT: lory: ran search
// CHECK-NEXT: nothing less
// CHECK-NEXT: lory: ran search

#include "harness.h"
#include <math.h>

enum { N = 90 };
static double A[N][N];

KERNEL double search(int n, double A[n][n], double best, int *place) {
  int where = -1;
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++)
      if (A[i][j] < best) best = A[i][j], where = i * n + j;
  *place = where;
  return best;
}

PLAIN static void run(const char *label, double best) {
  int where;
  mark(label), best = search(N, A, best, &where);
  printf("%a %d\n", best, where);
}

int main(void) {
  FILL(A);
  run("distinct", INFINITY);
  A[70][5] = A[80][5] = A[3][60] = 0.5;
  run("ties", INFINITY);
  A[50][7] = 0.0, A[2][8] = -0.0;
  run("zeros of both signs", INFINITY);
  A[0][0] = A[0][7] = A[51][7] = A[N - 1][N - 1] = NAN;
  run("NaN among them", INFINITY);
  run("NaN to beat", NAN);
  run("nothing less", 0);
}
