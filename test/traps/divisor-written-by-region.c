// The guard must not divide by a value that the region has yet to write.
// RUN: env LORY_OPTIONS='' %compare clang -O3 %s -lm 2>&1 | FileCheck %s

// CHECK: lory: ran kernel

#include "harness.h"

enum { N = 100 };
double A[N][N], B[N][N];

KERNEL void kernel(int n, int *written, int *read, int total) {
  for (int i = 0; i < n; i++) written[i] = i + 2;
  int m = total / read[0];
  for (int j = 0; j < m; j++)
    for (int i = 0; i < n; i++) B[i][j] += A[i][j];
}

int main(void) {
  static int zeros[N];
  FILL(A);
  kernel(N, zeros, zeros, 2 * N);
  SHOW(B);
}
