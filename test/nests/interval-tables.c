// Tables over intervals are filled row by row from the bottom, with vectors along the row.
// RUN: env LORY_OPTIONS=-lory-vector-bits=256 %compare clang -O3 %s 2>&1 | FileCheck %s

// CHECK: 'by_span' optimized: reordered, vector inner loop
// CHECK: 'by_row' optimized: reordered, vector inner loop
// CHECK: lory: ran by_span
// CHECK: lory: ran by_row

#include "harness.h"

enum { N = 70 };
static int larger(int a, int b) { return a > b ? a : b; }

KERNEL void by_span(int n, int T[n][n], const int *weight) {
  for (int span = 1; span < n; span++)
    for (int first = 0; first + span < n; first++) {
      int last = first + span, best = -1;
      for (int cut = first; cut < last; cut++)
        best = larger(best, T[first][cut] + T[cut + 1][last] + (weight[cut] ^ weight[last]));
      T[first][last] = best;
    }
}

// The fold that needs the cell to the left has to move behind the loop.
KERNEL void by_row(int n, int T[n][n], const int *weight) {
  for (int i = n - 2; i >= 0; i--)
    for (int j = i + 1; j < n; j++) {
      T[i][j] = larger(T[i][j], T[i][j - 1] + weight[j]);
      for (int k = i + 1; k < j; k++)
        T[i][j] = larger(T[i][j], T[i][k] + T[k + 1][j]);
    }
}

PLAIN int main(void) {
  static int T[N * N], weight[N];
  for (int n = 0; n <= N; n += 7) {
    for (int i = 0; i < N * N; i++)
      T[i] = weight[i % N] = i * 7919 % 101 - 30;
    by_span(n, (void *)T, weight), SHOW(T);
    by_row(n, (void *)T, weight), SHOW(T);
  }
}
