// LLVM hands the first cell of a rolling row from each iteration to the next. The rows still run as a wavefront.
// REQUIRES: avx2
// RUN: %compare clang -O3 -march=x86-64-v3 %s 2>&1 | FileCheck %s

// CHECK: 'distance' optimized: {{.*}}outer loop vectorized
// CHECK: lory: ran distance

#include "harness.h"

enum { N = 403, M = 517 };

#define MIN(a, b) ((a) < (b) ? (a) : (b))

KERNEL void distance(int n, int m, const char *a, const char *b, int *restrict row) {
  for (int i = 1; i <= n; i++) {
    int corner = row[0];
    row[0] = i;
    for (int j = 1; j <= m; j++) {
      int changed = corner + (a[i - 1] != b[j - 1]);
      corner = row[j];
      row[j] = MIN(changed, MIN(row[j], row[j - 1]) + 1);
    }
  }
}

PLAIN int main(void) {
  static char a[N], b[M];
  static int row[M + 1];
  for (int j = 0; j < M; j++) a[j % N] = j * j % 5, b[j] = j * 7 % 11 % 5, row[j + 1] = j + 1;
  row[0] = -3;
  distance(N, M, a, b, row);
  SHOW(row);
}
