// The original exits in iteration 1, and so never follows the null pointer in iteration 2.
// RUN: env ONLY_ORIGINAL=1 %compare clang -O3 -fno-strict-aliasing %s -lm 2>&1 | FileCheck %s

// CHECK:     'kernel' optimized
// CHECK-NOT: lory: ran

#include "harness.h"
#include <stdlib.h>

enum { N = 100 };
double A[N][N], B[N][N];

KERNEL void kernel(int n, int *rows, long *length) {
  for (int j = 0; j < n; j++) {
    if (j >= 2) {
      int m = *rows;
      for (int i = 0; i < m; i++) B[i][j] += A[i][j];
    }
    for (int i = 0; i < n; i++) A[i][j] += 1;
    if (j >= *length) puts("short"), exit(0);
  }
}

int main(void) {
  long length = 1;
  kernel(N, NULL, &length);
}
