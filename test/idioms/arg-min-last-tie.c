// With `<=`, the last of equal values wins.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      lory: ran search

#include "harness.h"

enum { N = 40 };

KERNEL int search(int n, int A[n][n]) {
  int best = 1000, where = -1;
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++)
      if (A[i][j] <= best) best = A[i][j], where = i * n + j;
  return where;
}

int main(void) {
  static int A[N][N] = {[30][5] = -1, [2][20] = -1, [7][20] = -1};
  printf("%d\n", search(N, A));
}
