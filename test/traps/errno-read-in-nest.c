// A nest that looks at errno after each call sees what that call set.
// RUN: env ONLY_ORIGINAL=1 %compare clang -O3 %s -lm 2>&1 | FileCheck %s

// CHECK: left alone: the nest uses errno itself

#include "harness.h"
#include <errno.h>
#include <math.h>

enum { N = 100 };
double A[N][N], B[N][N];
int codes[N][N];

KERNEL void kernel(int n) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++) {
      errno = 0;
      B[i][j] = sqrt(A[i][j]);
      codes[i][j] = errno;
    }
}

int main(void) {
  A[5][3] = -1;
  kernel(N);
  SHOW(codes);
}
