// All-pairs paths run as products around a block of pivots. The bits stay even where a step changes its
// own pivots, as it does with negative cycles or with sums of products.
// RUN: env LORY_OPTIONS=-lory-vector-bits=256 %compare clang -O3 %s 2>&1 | FileCheck %s
// RUN: env LORY_OPTIONS='-polly-parallel -polly-num-threads=16' %compare clang -O3 %s -lgomp 2>&1 | FileCheck %s
// RUN: env LORY_LOG=debug %lory -O3 -c %s -o /dev/null 2>&1 | FileCheck %s --check-prefix=PLAN

// PLAN:  isl ast :: paths
// PLAN:  Stmt{{.*}}_part
// PLAN:  isl ast :: mix
// PLAN:  Stmt{{.*}}_part
// PLAN-NOT: not split
// CHECK: lory: ran paths
// CHECK: lory: ran mix

#include "harness.h"

enum { N = 131 };

KERNEL void paths(int n, double D[n][n]) {
  for (int k = 0; k < n; k++)
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++)
        if (D[i][k] + D[k][j] - 2.01 < D[i][j])
          D[i][j] = D[i][k] + D[k][j] - 2.01;
}

// The pivots lie beside the diagonal, and the array is walked by columns.
KERNEL void mix(int n, unsigned D[n][n]) {
  for (int k = 1; k < n - 1; k++)
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++)
        D[j][i] += D[j][k - 1] * D[k + 1][i] | 1;
}

PLAIN int main(void) {
  static const int sizes[] = {0, 3, 32, 33, 64, 70, 97, N};
  static double D[N * N];
  for (int s = 0; s < 8; s++) {
    FILL(D), paths(sizes[s], (void *)D), SHOW(D);
    FILL(D), mix(sizes[s], (void *)D), SHOW(D);
  }
}
