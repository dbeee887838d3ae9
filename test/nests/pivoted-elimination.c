// Eliminations delay their updates past a search for the pivot and an exchange of rows. At an exit the new code
// makes up for those, and the original goes on from that step.
// RUN: env LORY_LOG=debug LORY_OPTIONS='-lory-vector-bits=256 -polly-process-unprofitable' \
// RUN:   %compare clang -O3 %s -lm >%t.log 2>&1
// RUN: FileCheck %s --input-file=%t.log --check-prefixes=PLAN,CHECK
// RUN: env LORY_OPTIONS='-lory-vector-bits=256 -polly-parallel -lory-check=false' \
// RUN:   %compare clang -O3 %s -DONLY_LU -lm -lgomp 2>&1 | FileCheck %s --check-prefix=LU

// PLAN: isl ast :: factor
// PLAN: Stmt{{.*}}_part
// PLAN: isl ast :: invert
// PLAN: Stmt{{.*}}_part
// PLAN: isl ast :: routes
// PLAN: Stmt{{.*}}_part
// PLAN: isl ast :: exchanges_a_part
// PLAN-NOT: Stmt{{.*}}_part

// CHECK:      no exit
// CHECK-NEXT: lory: ran factor
// CHECK-NEXT: exits
// CHECK-COUNT-4: lory: spoiled factor
// CHECK:      other sweeps
// CHECK-NEXT: lory: ran invert
// CHECK-NEXT: lory: ran routes

// LU: lory: ran factor
// LU-COUNT-4: lory: spoiled factor

#include "elimination.h"
#include "fence.h"
#include "harness.h"
#include <fenv.h>

// The count of exchanges is a value that the original must get back at an exit.
KERNEL int factor(int n, double *a, int *pivots) {
  int swaps = 0;
  for (int k = 0; k < n; k++) {
    SEARCH
    if (a[p * n + k] == 0) return -1000 * k - swaps;
    pivots[k] = p;
    if (p != k) {
      EXCHANGE(0)
      swaps++;
    }
    ELIMINATE
  }
  return swaps;
}

#ifndef ONLY_LU
KERNEL void invert(int n, double a[n][n]) {
  for (int k = 0; k < n; k++) {
    double p = 1 / a[k][k];
    a[k][k] = 1;
    for (int j = 0; j < n; j++) a[k][j] *= p;
    for (int i = 0; i < n; i++) {
      if (i == k) continue;
      double f = a[i][k];
      a[i][k] = 0;
      for (int j = 0; j < n; j++) a[i][j] -= f * a[k][j];
    }
  }
}

KERNEL void routes(int n, int length[n][n], int before[n][n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) before[i][j] = i;
  for (int k = 0; k < n; k++)
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++)
        if (length[i][k] + length[k][j] < length[i][j])
          length[i][j] = length[i][k] + length[k][j], before[i][j] = before[k][j];
}

// The multipliers stay behind, so a delayed update would take the wrong ones.
KERNEL void exchanges_a_part(int n, double *a) {
  for (int k = 0; k < n; k++) {
    SEARCH
    if (p != k) EXCHANGE(k)
    ELIMINATE
  }
}

// The last column lies outside the band, and must be up to date in each step.
KERNEL void reads_ahead(int n, double *a, double *last) {
  for (int k = 0; k < n; k++) {
    SEARCH
    if (p != k) EXCHANGE(0)
    last[k] = a[k * n + n - 1];
    ELIMINATE
  }
}

// The original would repeat the writes of the step that it takes over in.
KERNEL int leaves_after_a_write(int n, double *a) {
  for (int k = 0; k < n; k++) {
    SEARCH
    a[k * n + k] *= 2;
    if (p != k) EXCHANGE(0)
    if (a[k * n + k] == 0) return k;
    ELIMINATE
  }
  return -1;
}
#endif

enum { N = 117 };

// A column of zeros stays one, and is met in the step with its number.
PLAIN static void fill_singular(double *a, int column) {
  fill(a, N * N);
  for (int i = 0; i < N && column < N; i++) a[i * N + column] = 0;
}

PLAIN static void try_factor(double *a, int column) {
  int *pivots = before_a_fence(column * sizeof *pivots);
  fill_singular(a, column), feclearexcept(FE_ALL_EXCEPT);
  int result = factor(N, a, pivots);
  printf("%d %x\n", result, fetestexcept(FE_ALL_EXCEPT));
  show(a, N * N * sizeof *a), show(pivots, column * sizeof *pivots);
}

PLAIN int main(void) {
  double *a = before_a_fence(N * N * sizeof *a);
  mark("no exit"), try_factor(a, N);
  mark("exits"), try_factor(a, 0), try_factor(a, 5), try_factor(a, 32), try_factor(a, 40);

#ifndef ONLY_LU
  mark("other sweeps");
  fill(a, N * N), invert(N, (void *)a), show(a, N * N * sizeof *a);
  static int LENGTH[N * N], BEFORE[N * N];
  fill(a, N * N);
  for (int i = 0; i < N * N; i++) LENGTH[i] = (a[i] - 1) * 1000;
  routes(N, (void *)LENGTH, (void *)BEFORE), SHOW(LENGTH), SHOW(BEFORE);

  mark("near misses");
  static double LAST[N];
  fill(a, N * N), exchanges_a_part(N, a), show(a, N * N * sizeof *a);
  fill(a, N * N), reads_ahead(N, a, LAST), show(a, N * N * sizeof *a), SHOW(LAST);
  fill_singular(a, 40), printf("%d\n", leaves_after_a_write(N, a)), show(a, N * N * sizeof *a);
#endif
}
