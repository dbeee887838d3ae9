// Tables in which every cell waits for its neighbours are cut into stages, for threads to take turns.
// RUN: env LORY_OPTIONS='-polly-parallel -lory-vector-bits=256 -polly-num-threads=2' %compare clang -O3 %s -lgomp 2>&1 | FileCheck %s
// RUN: env LORY_OPTIONS='-polly-parallel -lory-vector-bits=256 -polly-num-threads=16' %compare clang -O3 %s -lgomp 2>&1 | FileCheck %s

// CHECK: 'align' optimized: {{.*}}outer loop vectorized by {{[0-9]+}}, run on threads
// CHECK: 'by_span' optimized: {{.*}}run on threads
// CHECK: lory: threads align
// CHECK: lory: threads by_span

#include "harness.h"

// Several stages, of which the last is short.
enum { ROWS = 150, COLUMNS = 2600, N = 600 };
static int larger(int a, int b) { return a > b ? a : b; }

KERNEL void align(int n, int m, int T[n][m], const int *weight) {
  for (int i = 1; i < n; i++)
    for (int j = 1; j < m; j++)
      T[i][j] = larger(larger(T[i - 1][j], T[i][j - 1]) - 2, T[i - 1][j - 1] + (weight[i] & weight[j]));
}

KERNEL void by_span(int n, int T[n][n], const int *weight) {
  for (int span = 1; span < n; span++)
    for (int first = 0; first + span < n; first++) {
      int last = first + span, best = -1;
      for (int cut = first; cut < last; cut++)
        best = larger(best, T[first][cut] + T[cut + 1][last] + (weight[cut] ^ weight[last]));
      T[first][last] = best;
    }
}

PLAIN int main(void) {
  static int T[ROWS * COLUMNS], weight[COLUMNS];
  for (int i = 0; i < ROWS * COLUMNS; i++)
    T[i] = weight[i % COLUMNS] = i % 1009 * 7919 % 101 - 30;
  align(ROWS, COLUMNS, (void *)T, weight), SHOW(T);
  by_span(N, (void *)T, weight), SHOW(T);
}
