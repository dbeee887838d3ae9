// A table too narrow for two stages starts no threads: they would only wait for one another.
// RUN: env LORY_OPTIONS='-polly-parallel -lory-vector-bits=256 -polly-num-threads=3' %compare clang -O3 %s -fopenmp=libomp 2>&1 | FileCheck %s

// CHECK: 'align' optimized: {{.*}}run on threads
// CHECK: lory: ran align
// CHECK: threads: 1
// CHECK: lory: ran align
// CHECK: threads: 3

#include "count-threads.h"
#include "harness.h"

enum { CELLS = 4000 * 400 };
static int larger(int a, int b) { return a > b ? a : b; }

KERNEL void align(int n, int m, int T[n][m], const int *weight) {
  for (int i = 1; i < n; i++)
    for (int j = 1; j < m; j++)
      T[i][j] = larger(larger(T[i - 1][j], T[i][j - 1]) - 2, T[i - 1][j - 1] + (weight[i] & weight[j]));
}

PLAIN int main(void) {
  static int T[CELLS], weight[4000];
  for (int i = 0; i < CELLS; i++)
    T[i] = weight[i % 4000] = i % 1009 * 7919 % 101 - 30;
  align(4000, 400, (void *)T, weight), SHOW(T), count_threads();
  align(400, 4000, (void *)T, weight), SHOW(T), count_threads();
}
