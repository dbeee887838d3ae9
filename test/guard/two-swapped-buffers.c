// A time loop that swaps two buffers is one region, and leaves the pointers as the original does.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      one step
// CHECK-NEXT: lory: ran relax
// CHECK-NEXT: even
// CHECK-NEXT: lory: ran relax
// CHECK-NEXT: odd
// CHECK-NEXT: lory: ran relax
// CHECK-NEXT: one cell shared
// CHECK-NEXT: same buffer

#include "harness.h"

enum { N = 40 };
static double cells[2 * N];

KERNEL double *relax(int steps, int n, double *now, double *next) {
  for (int t = 0; t < steps; t++) {
    for (int i = 1; i < n - 1; i++)
      next[i] = (now[i - 1] + now[i] + now[i + 1]) / 3;
    double *old = now;
    now = next, next = old;
  }
  return now;
}

PLAIN static void run(const char *label, int steps, int distance) {
  FILL(cells), mark(label);
  printf("%td\n", relax(steps, N, cells, cells + distance) - cells);
  SHOW(cells);
}

int main(void) {
  run("one step", 1, N);
  run("even", 6, N);
  run("odd", 7, N);
  run("one cell shared", 7, N - 2);
  run("same buffer", 7, 0);
}
